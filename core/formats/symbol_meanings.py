"""Settle what each symbol means: what the user said, else its usual meaning, else a guess."""

from collections.abc import Mapping
from functools import reduce

from core.formats.character_grid import CharacterGrid
from core.formats.lines import shown
from core.formats.notation import WALLS, frame_of
from core.formats.text_guess import SymbolUse, TextGuess
from core.maze import Tile
from core.text import Text

_DAMAGED = "\N{REPLACEMENT CHARACTER}"


class SymbolMeanings:
    """The meanings so far. A reader calls `assume` with those of its format, then `settle`."""

    def __init__(self, characters: CharacterGrid, guess: TextGuess) -> None:
        self.characters, self.guess, answers = characters, guess, guess.answers.symbols
        other_case = {
            s.swapcase(): kind for s, kind in answers.items() if s not in characters.counts
        }
        self.given = {
            s: kind for s, kind in {**other_case, **answers}.items() if s in characters.counts
        }
        self.kinds = dict(self.given)
        self.guessed: set[str] = set()
        self.notes: list[Text] = []

    @property
    def left(self) -> list[str]:
        """The symbols that have no meaning yet, the commonest first."""
        return [symbol for symbol in self.characters.counts if symbol not in self.kinds]

    def first(self, symbols: str) -> str:
        """Return the first of these symbols that has no meaning yet, in either case, if any."""
        return next((symbol for symbol in symbols if symbol in map(str.upper, self.left)), "")

    def count(self, symbol: str) -> int:
        return sum(self.characters.counts.get(each, 0) for each in {symbol, symbol.lower()})

    def has(self, kind: Tile) -> bool:
        return kind in self.kinds.values()

    def assume(self, symbols: str, kind: Tile) -> None:
        """Give these symbols a meaning, in one case only: among walls of `X`, `x` is no wall."""
        for wanted in symbols:
            self.kinds |= dict.fromkeys([s for s in self.left if s.upper() == wanted][:1], kind)

    def assume_marks(self, is_native: bool = False) -> None:
        """Take the usual letters for the ends. `S` is our exit (sortie), and others' start."""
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

    def assume_with_doubt(self, kinds: Mapping[str, Tile], doubt: Text) -> None:
        if new := {symbol: kinds[symbol] for symbol in self.left if symbol in kinds}:
            self.kinds |= new
            self.guessed |= new.keys()
            self.guess.doubts.append(doubt)

    def settle(self) -> dict[str, Tile]:
        """Return the meaning of every symbol, and note a doubt about those that are guessed."""
        if unknown := sorted(self.left, key=self.characters.find):
            if _DAMAGED in unknown:
                raise self.characters.unexpected(_DAMAGED)
            quoted = [Text("“{symbol}”", symbol=shown(symbol)) for symbol in unknown]
            names = reduce(
                lambda first, rest: Text("{first}, {rest}", first=first, rest=rest), quoted
            )
            several = Text("These symbols have no known meaning: {symbols}.", symbols=names)
            doubt = several if unknown[1:] else self.characters.unexpected(unknown[0]).text
            self.assume_with_doubt(_likeliest_meanings(self.characters, self.kinds), doubt)
        self.guess.symbols = [
            SymbolUse(symbol, count, self.kinds[symbol], symbol in self.guessed)
            for symbol, count in self.characters.counts.items()
        ]
        return self.kinds


def _likeliest_meanings(characters: CharacterGrid, known: Mapping[str, Tile]) -> dict[str, Tile]:
    unknown = [symbol for symbol in characters.counts if symbol not in known]
    common = [symbol for symbol in unknown if characters.counts[symbol] > 1]
    guesses: dict[str, Tile] = {}
    if common and Tile.WALL not in known.values():
        has_floor = Tile.FLOOR in known.values()
        wall = likeliest_wall(characters, common[:1] if has_floor else common)
        walls = filter(_is_line, unknown) if has_floor and _is_line(wall) else [wall]
        guesses = dict.fromkeys(walls, Tile.WALL)
    missing = [end for end in (Tile.START, Tile.EXIT) if end not in known.values()]
    for symbol in sorted(unknown - guesses.keys(), key=characters.find):
        if missing and characters.counts[symbol] == 1:
            guesses[symbol] = missing.pop(0)
        else:
            guesses[symbol] = Tile.WALL if symbol in WALLS else Tile.FLOOR
    return guesses


def likeliest_wall(characters: CharacterGrid, symbols: list[str]) -> str:
    """Return the outer wall's symbol or else the second commonest: obstacles are the rarer."""
    frame = frame_of(characters.rows)
    inside = characters.translate({frame: 1})[1:-1, 1:-1]
    return frame if frame in symbols and inside.mean() <= 0.7 else symbols[:2][-1]


def _is_line(symbol: str) -> bool:
    return symbol in "+-|_" or "─" <= symbol <= "╿"
