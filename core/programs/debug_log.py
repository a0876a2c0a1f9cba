"""What a watched program leaves beside its steps: lines, variables, output and drawings."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from operator import itemgetter

from core.programs.host.messages import IN_SIGHT, News
from core.programs.limits import LINES_FOLLOWED
from core.programs.variable_history import Value, VariableHistory
from core.solvers.outcome import Outcome
from core.text import Text

_first = itemgetter(0)


class DebugLog:
    """Of one run. A *turn* is one line run, counted from 0; a *position* is a count of steps.

    One thread may add to it while another reads.
    """

    def __init__(self) -> None:
        self.is_taken = False
        self.source: str | None = None
        self.lines: list[int] = []  # for each turn
        self.positions: list[int] = []  # after each turn
        self.is_complete = False
        self.fault: Outcome | None = None
        self.path_comparison: Text | None = None  # what stopped a mouse after its arrival
        self._prints: list[tuple[int, int, str]] = []
        self._histories: dict[str, VariableHistory] = defaultdict(VariableHistory)
        self._in_sight: list[tuple[int, list[str]]] = []
        self._drawings: dict[str, dict[int, list[tuple[int, str]]]] = defaultdict(dict)

    def add(self, news: News, prints: list[tuple[int, int, str]]) -> None:
        if news.source is not None:
            self.source = news.source
        self._prints += prints
        for position, layer, tile, shown in news.drawings:
            self._drawings[layer].setdefault(tile, []).append((position, shown))
        for turn, name, change in news.changes:
            if name == IN_SIGHT:
                self._in_sight.append((turn, change))
            else:
                self._histories[name].add(turn, change)
        self.positions += [position for _, position in news.turns]
        self.lines += [line for line, _ in news.turns]

    def turn_at(self, position: int) -> int | None:
        """The turn that did the step which leads to a position. None where lines are not kept."""
        followed = min(len(self.lines), LINES_FOLLOWED)
        turn = bisect_left(self.positions, position, hi=followed)
        if turn < followed:
            return turn if position else None
        return followed - 1 if 0 < followed < LINES_FOLLOWED and position else None

    @property
    def last_turn(self) -> int | None:
        """If it is kept. That of a fault always is."""
        is_kept = self.lines and len(self.lines) != LINES_FOLLOWED
        return len(self.lines) - 1 if is_kept else None

    def next_turn_of(self, line: int, after: int) -> int | None:
        """Past its last turn, it comes round to its first."""
        for first in after + 1, 0:
            try:
                return self.lines.index(line, first)
            except ValueError:
                continue
        return None

    def variables(self, turn: int) -> dict[str, Value]:
        """As that turn left them."""
        number = bisect_right(self._in_sight, turn, key=_first)
        names = self._in_sight[number - 1][1] if number else []
        return {name: self._histories[name].at(turn) for name in names}

    @property
    def has_printed(self) -> bool:
        return bool(self._prints)

    def printed(self, position: int | None = None, turn: int | None = None) -> str:
        """By the end of a turn if one is given, or else before a position, or else in all."""
        count = len(self._prints)
        if turn is not None:
            count = bisect_right(self._prints, turn, key=itemgetter(1))
        elif position is not None:
            count = bisect_left(self._prints, position, key=_first)
        return "".join(map(itemgetter(2), self._prints[:count]))

    def drawings(self, position: int, layer: str) -> dict[int, str]:
        """What a mouse has drawn on each tile, in the layer "Wall", "Color" or "Text"."""
        drawn = {}
        for tile, changes in list(self._drawings[layer].items()):
            number = bisect_right(changes, position, key=_first)
            if number and (shown := changes[number - 1][1]):
                drawn[tile] = shown
        return drawn
