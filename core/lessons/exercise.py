"""A program that a scene sets to write. The scene's note is its statement."""

from dataclasses import dataclass

from core.checking.cases import Case, cases_for
from core.errors import OptionError, SizeError
from core.lessons.limits import MAX_SKELETON
from core.lessons.localised_text import LocalisedText
from core.referee import Promise


@dataclass(frozen=True)
class Exercise:
    skeleton: LocalisedText  # Python, which runs only when the student runs it
    promise: Promise
    cases: tuple[Case, ...]

    def __post_init__(self) -> None:
        if any(len(text) > MAX_SKELETON for _, text in self.skeleton.versions):
            raise SizeError("A skeleton is limited to {limit} characters.", limit=MAX_SKELETON)
        if not set(self.cases) <= set(cases_for(self.promise, Case)):
            raise OptionError("The case “costs” needs the promise “cheapest”.")
