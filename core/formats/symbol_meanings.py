"""Decide what each symbol means: what the user said, else its usual meaning, else a guess.

Numbers may be costs, our tile codes 0 to 6, or 0 and 1 either way round.
"""

from collections.abc import Mapping
from functools import reduce

import numpy as np

from core.formats.character_grid import CharacterGrid
from core.formats.ends import borders
from core.formats.lines import COST_SYMBOLS, HEAD_LINES, INFINITY, NUMBER, as_written, shown
from core.formats.notation import MARKS, WALLS, frame_of
from core.formats.reader_types import ENDS_FROM_LETTERS, Cost, Meaning, kind_of
from core.formats.text_guess import SymbolUse, TextGuess
from core.maze import MAX_COST, Maze, Tile
from core.structures.arrays import Codes
from core.text import Text

_DAMAGED = "\N{REPLACEMENT CHARACTER}"

_OTHER = {"0": "1", "1": "0"}
_LONG_OUTLINE = 64  # tiles: too many to be all one digit by chance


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
        wall = _likeliest_wall(characters, common[:1] if has_floor else common)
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


def _likeliest_wall(characters: CharacterGrid, symbols: list[str]) -> str:
    """Return the outer wall's symbol or else the second commonest: obstacles are the rarer."""
    frame = frame_of(characters.rows)
    inside = characters.translate({frame: 1})[1:-1, 1:-1]
    return frame if frame in symbols and inside.mean() <= 0.7 else symbols[:2][-1]


def _is_line(symbol: str) -> bool:
    return symbol in "+-|_" or "─" <= symbol <= "╿"


def may_be_costs(meanings: SymbolMeanings) -> bool:
    """Whether the numbers are too varied for a wall, a floor and two ends, or our codes."""
    characters, answers = meanings.characters, meanings.guess.answers
    numbers = [symbol for symbol in meanings.left if symbol in COST_SYMBOLS]
    if answers.costs is None and INFINITY in characters.counts:
        return bool(numbers)
    if answers.costs is not None or {*numbers} <= _OTHER.keys():
        return bool(answers.costs)
    frame = frame_of(characters.rows)
    has_ones_for_walls = "0" in characters.counts and (frame == "1" or meanings.kinds.get("0"))
    has_wall = "0" in numbers or meanings.given or frame not in ("", "1") or meanings.first(WALLS)
    # Small costs look just like our codes, but for the one 2 that is the start.
    has_start = meanings.count("2") == 1 and has_wall and not meanings.first(MARKS)
    is_told = meanings.given and meanings.count("2") < 2
    are_codes = {*numbers} <= {*"0123456"} and (has_start or is_told)
    if has_ones_for_walls or (are_codes and is_matrix(meanings)) or _has_headings(characters):
        return False
    uses = sum(meanings.count(each) for each in numbers if each not in (frame, *_OTHER))
    ends = 0 if meanings.first(MARKS) or not has_wall else 2
    return uses > ends


def assume_costs(meanings: SymbolMeanings) -> None:
    """Guess that the numbers are costs, unless the user has said so, and that others are walls."""
    characters = meanings.characters
    others = [s for s in meanings.left if NUMBER.fullmatch(as_written(s)) and s not in COST_SYMBOLS]
    costs: dict[str, Meaning] = {symbol: Cost(cost) for symbol, cost in COST_SYMBOLS.items()}
    frame = frame_of(characters.rows)
    if frame in costs and frame != "1":
        costs[frame] = Tile.WALL
    elif not (others or meanings.has(Tile.WALL) or meanings.first(WALLS)):
        costs["0"] = Tile.WALL
    if not meanings.guess.answers.costs:
        meanings.guess.costs_are_guess = True
        if meanings.count("2") > 1 and is_matrix(meanings) and "0" in meanings.left:
            meanings.guess.doubts.append(characters.second_start(["2"]).text)
    meanings.assume_with_doubt(costs, Text("The numbers may be the costs of the tiles."))
    if others:
        row, offset = characters.place(min(map(characters.find, others)))
        limit = Text("A cost is a whole number from 0 to {most}.", most=MAX_COST)
        meanings.assume_with_doubt(dict.fromkeys(others, Tile.WALL), row.error(offset, limit).text)


def is_matrix(meanings: SymbolMeanings) -> bool:
    """Whether the grid is a matrix of our codes, whose wall is 0 or 1."""
    counts = meanings.characters.counts
    walls = {symbol for symbol, kind in meanings.given.items() if kind is Tile.WALL}
    if walls and " " in counts and not counts.keys() >= _OTHER.keys():
        return False  # a drawing, with a digit for its walls and spaces for its floor
    has_our_codes = 2 * sum(counts.get(digit, 0) for digit in "0123456") > sum(counts.values())
    walls = walls or {meanings.first("#") or frame_of(meanings.characters.rows) or "0"}
    return has_our_codes and bool(walls & set("01"))


def assume_digits(meanings: SymbolMeanings) -> None:
    """Take the digits as our tile codes, and decide whether 0 or 1 is the wall."""
    characters = meanings.characters
    if "2" not in meanings.given and _has_headings(characters):
        problem = Text("These look like row or column numbers. Remove them.")
        raise characters.rows[0].error(0, problem)
    if meanings.count("2") > 1:
        meanings.assume_with_doubt({"2": Tile.FLOOR}, characters.second_start(["2"]).text)
    for kind in list(Tile)[Tile.START + meanings.has(Tile.START) :]:
        meanings.assume(str(kind.value), kind)
    meanings.assume_marks()
    told = (d for d in "01" if meanings.given.get(d) is Tile.WALL or meanings.given.get(_OTHER[d]))
    evident = next(told, "") or _evident_wall(characters)
    used = [each for each in characters.counts if each in _OTHER]
    wall = evident or _likeliest_wall(characters, used or ["0"])
    if not evident:
        doubt = Text("Nothing shows whether the walls are the 0s or the 1s.")
        meanings.assume_with_doubt({wall: Tile.WALL, _OTHER[wall]: Tile.FLOOR}, doubt)
    meanings.assume(wall, Tile.WALL)
    meanings.assume(_OTHER[wall], Tile.FLOOR)
    meanings.notes.insert(0, Text("The digit {digit} was read as the wall.", digit=wall))


def _evident_wall(characters: CharacterGrid) -> str:
    """Return the wall's digit if our codes or an outer wall show it, or else nothing."""
    digit = characters.rows[0].text[:1]
    walls = characters.translate({digit: 1}).view(bool)
    outline, inside = np.concatenate(borders(walls)), walls[1:-1, 1:-1]
    gaps, has_corners = np.count_nonzero(~outline), walls[[0, -1]][:, [0, -1]].all()
    has_few_gaps = gaps <= max(2, len(outline) // 10)
    is_frame = digit in _OTHER and inside.size and has_corners and has_few_gaps
    if is_frame and digit == "1" and characters.counts.keys() & set("23456"):
        return ""  # many programs number their ends as we do, but write their walls as 1
    if characters.counts.keys() & set("456"):
        return "0"
    if not is_frame or np.count_nonzero(inside) > 0.7 * inside.size:
        return ""
    # A short outline needs more: walls that are thin, or that shut the marks in.
    is_thick = (walls[1:, 1:] & walls[1:, :-1] & walls[:-1, 1:] & walls[:-1, :-1]).any()
    is_maze = not is_thick or (gaps < 2 and len(characters.counts) > 2)
    return digit if len(outline) >= _LONG_OUTLINE or is_maze else ""


def _has_headings(characters: CharacterGrid) -> bool:
    """Whether the first row or the first column counts up, as a spreadsheet's headings do."""
    rows = characters.rows[:HEAD_LINES]
    for symbols in rows[0].text[:HEAD_LINES], [row.text[:1] for row in rows]:
        cells = [as_written(symbol) for symbol in symbols if symbol.strip()]
        counting = [str(number) for number in range(len(cells) + 1)]
        if len(cells) > 2 and cells in (counting[:-1], counting[1:]):  # from 0, or from 1
            return True
    return False
