"""What each symbol of a sheet means: what the user said, else its usual meaning, else a guess."""

from collections.abc import Mapping
from functools import reduce

from core.formats.character_grid import CharacterGrid
from core.formats.lines import shown
from core.formats.symbol_guesses import guess_meanings
from core.formats.text_guess import Symbol, TextGuess
from core.maze import Tile
from core.text import Text

_DAMAGED = "\N{REPLACEMENT CHARACTER}"


class SymbolMeanings:
    """A reader calls `assume` with the meanings that its format has, then `settle`."""

    def __init__(self, sheet: CharacterGrid, draft: TextGuess) -> None:
        self.sheet, self.draft, answers = sheet, draft, draft.answers.symbols
        other_case = {s.swapcase(): kind for s, kind in answers.items() if s not in sheet.counts}
        self.given = {s: kind for s, kind in {**other_case, **answers}.items() if s in sheet.counts}
        self.kinds = dict(self.given)
        self.guessed: set[str] = set()
        self.notes: list[Text] = []

    @property
    def left(self) -> list[str]:
        """The symbols that have no meaning yet, the commonest first."""
        return [symbol for symbol in self.sheet.counts if symbol not in self.kinds]

    def first(self, symbols: str) -> str:
        """The first of these that is left, in either case."""
        return next((symbol for symbol in symbols if symbol in map(str.upper, self.left)), "")

    def count(self, symbol: str) -> int:
        return sum(self.sheet.counts.get(each, 0) for each in {symbol, symbol.lower()})

    def has(self, kind: Tile) -> bool:
        return kind in self.kinds.values()

    def assume(self, symbols: str, kind: Tile) -> None:
        """Either case will do, but not both: among walls of `X`, an `x` is something else."""
        for wanted in symbols:
            self.kinds |= dict.fromkeys([s for s in self.left if s.upper() == wanted][:1], kind)

    def assume_marks(self, is_native: bool = False) -> None:
        """`S` is our exit (sortie), and nearly everyone else's start."""
        start, goal = self.first("DSAP"), self.first("EGF")
        if start == "D" or (start == "S" and not goal and (is_native or self.count("S") > 1)):
            start, goal = self.first("D"), self.first("S")
        else:
            goal = goal or self.first("B")
        self.assume_ends("" if self.has(Tile.START) else start, goal, is_native)

    def assume_ends(self, start: str, goal: str, is_native: bool = False) -> None:
        self.assume(start, Tile.START)
        self.assume(goal, Tile.EXIT)
        if start and goal and not is_native:
            both = Text(
                "“{start}” was read as the start and “{exit}” as the exit.", start=start, exit=goal
            )
            self.notes.append(both)
        elif start and start != "D":
            self.notes.append(Text("“{start}” was read as the start.", start=start))
        elif goal and not is_native:
            self.notes.append(Text("“{exit}” was read as the exit.", exit=goal))

    def guess(self, kinds: Mapping[str, Tile], doubt: Text) -> None:
        if new := {symbol: kinds[symbol] for symbol in self.left if symbol in kinds}:
            self.kinds |= new
            self.guessed |= new.keys()
            self.draft.doubts.append(doubt)

    def settle(self) -> dict[str, Tile]:
        """The meaning of every symbol, with a doubt in the draft about those that were guessed."""
        if unknown := sorted(self.left, key=self.sheet.find):
            if _DAMAGED in unknown:
                raise self.sheet.unexpected(_DAMAGED)
            quoted = [Text("“{symbol}”", symbol=shown(symbol)) for symbol in unknown]
            names = reduce(
                lambda first, rest: Text("{first}, {rest}", first=first, rest=rest), quoted
            )
            several = Text("These symbols have no known meaning: {symbols}.", symbols=names)
            doubt = several if unknown[1:] else self.sheet.unexpected(unknown[0]).text
            self.guess(guess_meanings(self.sheet, self.kinds), doubt)
        self.draft.symbols = [
            Symbol(symbol, count, self.kinds[symbol], symbol in self.guessed)
            for symbol, count in self.sheet.counts.items()
        ]
        return self.kinds
