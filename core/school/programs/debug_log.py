"""What the debugger keeps of a program's run: lines, calls, variables, output and drawings."""

from bisect import bisect_left, bisect_right
from codecs import getincrementaldecoder
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from itertools import pairwise
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.school.program_output import echo
from core.school.programs.forms import Form
from core.school.programs.host.messages import ESTIMATE, HEAP, RunUpdate, Scope, VariableKey, When
from core.school.programs.limits import LINES_FOLLOWED
from core.solvers.outcome import Outcome
from core.steps import Event
from core.text import Text

_first = itemgetter(0)


class Value(NamedTuple):
    type: str
    size: int | None  # of a container
    content: Any  # bytes describe what could not be kept


class VariableHistory:
    """Keeps the changes that `host/variables.py` reports, and applies them up to a turn."""

    def __init__(self) -> None:
        self._turns: list[Any] = []
        self._changes: list[tuple[Any, ...]] = []
        self._wholes: list[int] = []  # the numbers of the changes that hold a whole value
        self._applied, self._content = 0, None

    def add(self, turn: When, change: tuple[Any, ...]) -> None:
        if change[2] == "whole":
            self._wholes.append(len(self._changes))
        self._changes.append(change)
        self._turns.append(turn)

    def is_simple(self, turn: int) -> bool:
        """Whether it then held a single value, such as a number or a place."""
        return self.latest_changes(turn)[-1][1] is None

    def latest_changes(self, turn: When) -> list[tuple[Any, ...]]:
        """Give the last two changes up to a turn, or as many as there are."""
        count = bisect_right(self._turns, turn)
        return self._changes[max(0, count - 2) : count]

    def at(self, turn: When) -> Value:
        count = bisect_right(self._turns, turn)
        whole = self._wholes[bisect_right(self._wholes, count - 1) - 1]
        first = self._applied if whole < self._applied <= count else whole
        for change in self._changes[first:count]:
            self._content = _changed(self._content, *change[1:])
        self._applied = count
        kind, size, *_ = self._changes[count - 1]
        return Value(kind, size, copy(self._content))


def _changed(content: Any, size: int, how: str, *what: Any) -> Any:
    if how == "whole":
        return copy(what[0])
    if how == "set":
        content.difference_update(what[1])
        content.update(what[0])
    elif how == "dict":
        for key in what[1]:
            content.pop(key, None)
        content.update(what[0])
    else:
        gone, entries = what
        del content[:gone]
        del content[size:]
        content += [None] * (size - len(content))
        for slot, entry in entries.items():
            content[slot] = entry
    return content


class Call(NamedTuple):
    """One call of a function that is in progress."""

    function: str
    line: int  # the one that has just run or, in an outer call, the one that is waiting
    # Its variables that are no collection, parameters first: enough to name it and to find its
    # place on the maze. `DebugLog.variables` gives them all.
    simple_variables: dict[str, Value]


class HeapState(NamedTuple):
    size: int = 0
    slots: Sequence[Any] = ()  # none if there are too many to keep
    route: Sequence[int] = ()  # the slots that a value has just risen or sunk through
    is_push: bool = False


class DebugLog:
    """The log of one run. A *turn* is one line run, from 0; a *position* is a count of steps.

    One thread may add to it while another reads.
    """

    def __init__(self) -> None:
        self.is_taken = False
        self.form: Form | None = None  # of a solver, once it is settled
        self.lines: list[int] = []  # for each turn
        self.positions: list[int] = []  # after each turn
        self.depths: list[int] = []  # how many calls are in progress at each turn
        self.is_complete = False
        self.fault: Outcome | None = None
        self.remarks: list[Text] = []  # on what was assumed or skipped
        self.after_arrival: Text | None = None  # what stopped a mouse once it had arrived
        self._prints: list[tuple[int, int, str]] = []
        self._histories: dict[VariableKey, VariableHistory] = defaultdict(VariableHistory)
        self._scopes: dict[int, list[tuple[int, Scope]]] = defaultdict(list)
        self._drawings: dict[str, dict[int, list[tuple[int, str]]]] = defaultdict(dict)

    def add(self, update: RunUpdate, prints: list[tuple[int, int, str]]) -> None:
        self._prints += prints
        for position, layer, tile, shown in update.drawings:
            self._drawings[layer].setdefault(tile, []).append((position, shown))
        for turn, key, change in update.changes:
            self._histories[key].add(turn, change)
        for turn, depth, scope in update.scopes:
            self._scopes[depth].append((turn, scope))
        self.depths += [depth for *_, depth in update.turns]
        self.positions += [position for _, position, _ in update.turns]
        self.lines += [line for line, *_ in update.turns]  # last: a reader goes by its length

    def turn_at(self, position: int) -> int | None:
        """Find the turn that did the last step before a position. None if it was not kept."""
        followed = min(len(self.lines), LINES_FOLLOWED)
        turn = bisect_left(self.positions, position, hi=followed)
        if turn < followed:
            return turn if position else None
        return followed - 1 if 0 < followed < LINES_FOLLOWED and position else None

    @property
    def last_turn(self) -> int | None:
        """The run's last turn, or None if it is past the limit. That of a fault is always kept."""
        is_kept = self.lines and len(self.lines) != LINES_FOLLOWED
        return len(self.lines) - 1 if is_kept else None

    def next_turn_of(self, line: int, after: int) -> int | None:
        """Find the next turn on which a line runs, going round to the first after the last."""
        for first in after + 1, 0:
            with suppress(ValueError):
                return self.lines.index(line, first)
        return None

    def stack(self, turn: int) -> list[Call]:
        """List the calls in progress at a turn, outermost first."""
        calls, line = [], self.lines[turn]
        for depth in range(self.depths[turn], 0, -1):
            function, called_on, keys = self._scope(turn, depth)
            histories = [(name, self._histories[key]) for name, key in keys.items()]
            simple = {name: each.at(turn) for name, each in histories if each.is_simple(turn)}
            calls.append(Call(function, line, simple))
            line = called_on
        return calls[::-1]

    def variables(self, turn: int, call: int = -1) -> dict[str, Value]:
        """Give the variables of a call in `stack`, by default the innermost, then the globals."""
        depth = range(1, self.depths[turn] + 1)[call]
        own = self._scope(turn, depth)[2]
        keys = own | self._scope(turn, 0)[2] | own  # its own come first, and hide the file's
        return {name: self._histories[key].at(turn) for name, key in keys.items()}

    @property
    def has_heap(self) -> bool:
        return HEAP in self._histories

    def heap(self, position: int, turn: int | None) -> HeapState:
        """Give the course's heap as its latest push or pop left it."""
        history, when = self._histories[HEAP], (position, LINES_FOLLOWED if turn is None else turn)
        if not (changes := history.latest_changes(when)):
            return HeapState()
        _, size, content = history.at(when)
        if not isinstance(content, list):
            return HeapState(size or 0)
        route = sorted(changes[-1][4]) if changes[-1][2] == "sequence" else []
        is_push = len(content) > (changes[0][1] or 0)
        is_one_branch = all((child - 1) // 2 == parent for parent, child in pairwise(route))
        route = route[:: -1 if is_push else 1] if is_one_branch else []
        return HeapState(len(content), content, route, is_push)

    def _scope(self, turn: int, depth: int) -> Scope:
        scopes = self._scopes[depth]
        number = bisect_right(scopes, turn, key=_first)
        return scopes[number - 1][1] if number else ("", 0, {})

    @property
    def has_printed(self) -> bool:
        return bool(self._prints)

    def printed(self, position: int | None = None, turn: int | None = None) -> str:
        """Give the output up to the end of `turn`, or else up to `position`, or else all of it."""
        count = len(self._prints)
        if turn is not None:
            count = bisect_right(self._prints, turn, key=itemgetter(1))
        elif position is not None:
            count = bisect_left(self._prints, position, key=_first)
        return "".join(map(itemgetter(2), self._prints[:count]))

    def drawings(self, position: int, layer: str) -> dict[int, str]:
        """Give what a mouse has drawn on each tile, in the layer "Wall", "Color" or "Text"."""
        drawn = {}
        for tile, changes in list(self._drawings[layer].items()):
            number = bisect_right(changes, position, key=_first)
            if number and (shown := changes[number - 1][1]):
                drawn[tile] = shown
        return drawn


class OutputSink:
    """Sends a program's output to the debug log or, without one, to standard error."""

    def __init__(self, phrases: list[str], debug_log: DebugLog | None) -> None:
        self.estimates: dict[int, int] | memoryview = {}  # the h that it gave each tile
        self.debug_log, self._phrases = debug_log, phrases
        self._sayings: deque[str] = deque()  # each waits for its step, which may come later
        self._decode = getincrementaldecoder("utf-8")("replace").decode
        self._ends_a_line = True

    def receive(self, update: RunUpdate, steps: NDArray[np.int32]) -> None:
        """Take in an update, and make each of its `SAY` steps point at its phrase."""
        self._sayings += update.sayings
        for step in np.flatnonzero(steps[:, 0] == Event.SAY):
            steps[step, 2] = len(self._phrases)
            self._phrases.append(self._sayings.popleft())
        for _, layer, tile, h in update.drawings:
            if layer == ESTIMATE:
                self.estimates[tile] = int(h)
        prints = [(position, turn, self._decode(data)) for position, turn, data in update.prints]
        if self.debug_log:
            self.debug_log.add(update, prints)
        else:
            self._pass_on("".join(text for *_, text in prints))

    def conclude(
        self, outcome: Outcome | None, remarks: list[Text], after_arrival: Text | None = None
    ) -> None:
        if log := self.debug_log:
            log.fault = outcome if outcome and outcome.reason else None
            log.remarks, log.after_arrival, log.is_complete = remarks, after_arrival, True
        else:
            self._pass_on("" if self._ends_a_line else "\n")
            self._pass_on("".join(f"{each}\n" for each in remarks))

    def _pass_on(self, text: str) -> None:
        if text:
            self._ends_a_line = text.endswith("\n")
            echo(text)
