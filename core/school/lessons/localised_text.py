"""An author's text, in the languages that the author wrote."""

from __future__ import annotations

from typing import NamedTuple

from core.errors import SizeError
from core.school.lessons.limits import MAX_NOTE, MAX_TITLE

ANY_LANGUAGE = ""


class LocalisedText(NamedTuple):
    """A title or a note, in one language or several. It is plain text, never markup."""

    versions: tuple[tuple[str, str], ...] = ((ANY_LANGUAGE, ""),)

    @classmethod
    def of(cls, text: str) -> LocalisedText:
        return cls(((ANY_LANGUAGE, text),))

    def in_language(self, language: str) -> str:
        """The text in that language, or else in the first that it has."""
        return dict(self.versions)[self._nearest(language)]

    def with_text(self, language: str, text: str) -> LocalisedText:
        """A copy in which `text` replaces the version that `in_language` gives."""
        return LocalisedText(tuple((dict(self.versions) | {self._nearest(language): text}).items()))

    def check(self, limit: int) -> None:
        if any(len(text) > limit for _, text in self.versions):
            raise SizeError(
                "A title is limited to {title} characters, and a note to {note}.",
                title=MAX_TITLE,
                note=MAX_NOTE,
            )

    def _nearest(self, language: str) -> str:
        return language if language in dict(self.versions) else self.versions[0][0]
