"""Words for the user, kept as a template and its fields so that a window can translate them."""

from collections.abc import Callable
from typing import NamedTuple

ANY_LANGUAGE = ""


class Text:
    """An English `str.format` template with its fields.

    A field may itself be a `Text`. A `float` is written by `number`.
    """

    def __init__(self, template: str, /, **fields: object) -> None:
        self.template = template
        self.fields = fields

    def render(self, translate: Callable[[str], str]) -> str:
        fields = {name: _rendered(field, translate) for name, field in self.fields.items()}
        return translate(self.template).format(**fields)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"


# Its translation is the code of the language that is in use.
_LANGUAGE = Text("en")


class LocalisedText(NamedTuple):
    """An author's own words, in one language or several. As a field of a `Text`, it follows it."""

    versions: tuple[tuple[str, str], ...] = ((ANY_LANGUAGE, ""),)

    @classmethod
    def of(cls, text: str) -> "LocalisedText":
        return cls(((ANY_LANGUAGE, text),))

    @property
    def longest(self) -> int:
        return max(len(text) for _, text in self.versions)

    def in_language(self, language: str) -> str:
        """The text in that language, or else in the first that it has."""
        return dict(self.versions)[self._nearest(language)]

    def with_text(self, language: str, text: str) -> "LocalisedText":
        """A copy in which `text` replaces the version that `in_language` gives."""
        return LocalisedText(tuple((dict(self.versions) | {self._nearest(language): text}).items()))

    def _nearest(self, language: str) -> str:
        return language if language in dict(self.versions) else self.versions[0][0]


def number(value: float, decimals: int | None = None, *, grouped: bool = True) -> Text:
    """A number with the language's own decimal point and, if `grouped`, its thousands mark.

    Unless `decimals` is given, it has two at most, and none if it is whole.
    """
    digits = f"{value:{',' * grouped}.{2 if decimals is None else decimals}f}"
    if decimals is None:
        digits = digits.rstrip("0").removesuffix(".")
    whole, _, fraction = digits.partition(".")
    first, *groups = whole.split(",")
    text = Text("{number}", number=first)
    for group in groups:
        text = Text("{thousands},{units}", thousands=text, units=group)
    return Text("{whole}.{fraction}", whole=text, fraction=fraction) if fraction else text


def encodable(text: str) -> str:
    """Replace by ? what UTF-8 cannot hold, as in a file's name from another system."""
    return text.encode(errors="replace").decode()


def _rendered(field: object, translate: Callable[[str], str]) -> object:
    if isinstance(field, LocalisedText):
        return field.in_language(_LANGUAGE.render(translate))
    if isinstance(field, float):
        field = number(field, grouped=False)
    return field.render(translate) if isinstance(field, Text) else field


def signed(number: int) -> str:
    """Format a number with its sign, using a true minus sign. Zero has none."""
    return f"{number:+}".replace("-", "−") if number else "0"
