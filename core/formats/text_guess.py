"""The best guess at a text, with whatever in it the rules leave open."""

from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import NamedTuple

from core.errors import LabyrintheError
from core.formats.lines import COST_SYMBOLS, FileLine
from core.formats.reader_types import Answers, Cost, LoadedMaze, Meaning
from core.text import Text


class SymbolUse(NamedTuple):
    character: str
    uses: int
    meaning: Meaning
    is_guess: bool


@dataclass
class TextGuess:
    """What a text seems to hold. Readers fill it in as they go, even if they then give up."""

    answers: Answers
    span: tuple[int, int] | None = None  # the first and the last line taken as the maze
    span_is_guess: bool = False
    costs_are_guess: bool = False  # whether its numbers were guessed to be costs
    symbols: list[SymbolUse] = field(default_factory=list)
    doubts: list[Text] = field(default_factory=list)
    # One or the other, in the end.
    loaded: LoadedMaze | None = None
    error: LabyrintheError | None = None

    @cached_property
    def given(self) -> dict[str, Meaning]:
        """The meaning of each symbol that the user has settled."""
        costs = {symbol: Cost(cost) for symbol, cost in COST_SYMBOLS.items() if self.answers.costs}
        return {**costs, **self.answers.symbols}

    def take(self, rows: list[FileLine]) -> list[FileLine]:
        """Record that these rows are taken as the maze, and return them."""
        self.span = (rows[0].number, rows[-1].number) if rows else None
        return rows

    def doubt_span(self, doubt: Text) -> None:
        """Note the first doubt about which lines are the maze, unless the user has named them."""
        if not (self.answers.lines or self.span_is_guess):
            self.span_is_guess = True
            self.doubts.append(doubt)


def sentences(texts: list[Text]) -> Text:
    return reduce(lambda first, rest: Text("{first} {rest}", first=first, rest=rest), texts)
