"""One variable's value at any turn, rebuilt from its changes."""

from bisect import bisect_right
from copy import copy
from typing import Any, NamedTuple


class Value(NamedTuple):
    type: str
    size: int | None  # of a container
    content: Any  # bytes describe what could not be kept


class VariableHistory:
    """Keeps the changes that `host/variables.py` reports, and applies them up to a turn."""

    def __init__(self) -> None:
        self._turns: list[int] = []
        self._changes: list[tuple[Any, ...]] = []
        self._wholes: list[int] = []  # the changes that owe nothing to earlier ones
        self._applied, self._content = 0, None

    def add(self, turn: int, change: tuple[Any, ...]) -> None:
        if change[2] == "whole":
            self._wholes.append(len(self._changes))
        self._changes.append(change)
        self._turns.append(turn)

    def is_simple(self, turn: int) -> bool:
        """Whether it then held a single value, such as a number or a place."""
        return self._changes[bisect_right(self._turns, turn) - 1][1] is None

    def at(self, turn: int) -> Value:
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
