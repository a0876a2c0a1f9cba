"""Settle what each symbol means: what the user said, else its usual meaning, else a guess."""

from collections.abc import Mapping
from functools import reduce

from core.formats.character_grid import CharacterGrid
from core.formats.lines import COST_SYMBOLS, shown
from core.formats.notation import WALLS, frame_of
from core.formats.reader_types import ENDS_FROM_LETTERS, Cost, Meaning, kind_of
from core.formats.text_guess import SymbolUse, TextGuess
from core.maze import Maze, Tile
from core.structures.arrays import Codes
from core.text import Text

_DAMAGED = "\N{REPLACEMENT CHARACTER}"


class SymbolMeanings:
    """The meanings so far. A reader calls `assume` with those of its format, then `settle`."""

    def __init__(self, characters: CharacterGrid, guess: TextGuess) -> None:
        self.characters, self.guess, answers = characters, guess, guess.given
        used = characters.counts
        other_case = {s.swapcase(): each for s, each in answers.items() if s not in used}
        self.given = {s: each for s, each in (other_case | answers).items() if s in used}
        self.kinds: dict[str, Tile] = {}
        self.costs: dict[str, int] = {}
        self._give(self.given)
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
            self.notes.append(Text(ENDS_FROM_LETTERS.template, start=start, exit=goal))
        elif start and start != "D":
            self.notes.append(Text("“{start}” was read as the start.", start=start))
        elif goal and not is_native:
            self.notes.append(Text("“{exit}” was read as the exit.", exit=goal))

    def assume_with_doubt(self, meanings: Mapping[str, Meaning], doubt: Text) -> None:
        """Take these meanings as a guess, for the symbols that have none yet."""
        if new := {symbol: meanings[symbol] for symbol in self.left if symbol in meanings}:
            self._give(new)
            self.guessed |= new.keys()
            self.guess.doubts.append(doubt)

    def _give(self, meanings: Mapping[str, Meaning]) -> None:
        self.kinds |= {symbol: kind_of(each) for symbol, each in meanings.items()}
        self.costs |= {s: each.value for s, each in meanings.items() if isinstance(each, Cost)}

    def maze_of(self, codes: Codes) -> Maze:
        """Make the maze from the grid's codes, top row first, with the costs of its symbols."""
        maze = Maze.from_grid(codes[::-1])
        if not self.costs:
            return maze
        return maze.with_costs(self.characters.translate(self.costs, 1)[::-1])

    def settle(self) -> dict[str, Tile]:
        """Return the meaning of every symbol, and note a doubt about those that are guessed."""
        if unknown := sorted(self.left, key=self.characters.find):
            if _DAMAGED in unknown:
                raise self.characters.unexpected(_DAMAGED)
            quoted = [Text("“{symbol}”", symbol=shown(symbol)) for symbol in unknown]
            names = reduce(
                lambda first, rest: Text("{first}, {rest}", first=first, rest=rest), quoted
            )
            may_cost = self.guess.answers.costs is not False
            several = Text("These symbols have no known meaning: {symbols}.", symbols=names)
            doubt = several if unknown[1:] else self.characters.unexpected(unknown[0]).text
            guesses = _likeliest_meanings(self.characters, self.kinds, may_cost)
            self.assume_with_doubt(guesses, doubt)
        meanings = self.kinds | {symbol: Cost(cost) for symbol, cost in self.costs.items()}
        self.guess.symbols = [
            SymbolUse(symbol, count, meanings[symbol], symbol in self.guessed)
            for symbol, count in self.characters.counts.items()
        ]
        return self.kinds


def _likeliest_meanings(
    characters: CharacterGrid, known: Mapping[str, Tile], may_cost: bool
) -> dict[str, Meaning]:
    """Guess the wall, then the ends among symbols used once. The rest is floor, or a cost."""
    unknown = [symbol for symbol in characters.counts if symbol not in known]
    common = [symbol for symbol in unknown if characters.counts[symbol] > 1]
    guesses: dict[str, Meaning] = {}
    if common and Tile.WALL not in known.values():
        has_floor = Tile.FLOOR in known.values()
        wall = likeliest_wall(characters, common[:1] if has_floor else common)
        walls = filter(_is_line, unknown) if has_floor and _is_line(wall) else [wall]
        guesses = dict.fromkeys(walls, Tile.WALL)
    may_cost = may_cost and Tile.FLOOR in known.values()
    missing = [end for end in (Tile.START, Tile.EXIT) if end not in known.values()]
    for symbol in sorted(unknown - guesses.keys(), key=characters.find):
        if missing and characters.counts[symbol] == 1:
            guesses[symbol] = missing.pop(0)
        elif may_cost and COST_SYMBOLS.get(symbol, 0) > 1:
            guesses[symbol] = Cost(COST_SYMBOLS[symbol])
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
