"""Notices what a line has changed in a variable, and says only that.

A change is `(type, size, how, *what)`. `debug_log.py` reads them.
"""

from collections import deque
from contextlib import suppress
from itertools import compress, count, islice
from operator import ne
from typing import Any

from .student_api import ApiObject

# A variable with more entries than this, or that has changed this much, shows only its size.
MAX_ENTRIES, MAX_CHANGED = 20_000, 1_000_000

_BLOCK = 128
_NEW = object()  # equal to nothing that a program has

Change = tuple[Any, ...]

GAP = "…".encode()
CONTAINERS = list, deque, set, frozenset, dict, tuple
# Inside a variable: how deep its containers are followed, and how much of each end is kept.
DEPTH, _ENDS = 4, 6

ATOMS = frozenset({int, float, bool, str, type(None)})


class Variable:
    def __init__(self) -> None:
        self.constant: object = self  # its value, if that is one which cannot change
        self._type: type | None = None
        self._copy: Any = None  # to compare with, which Python does very quickly
        self._room, self._changed = 0, 0
        self._size_shown: int | None = None

    def change_to(self, value: Any) -> Change | None:
        kind, name = type(value), type(value).__name__
        if not isinstance(value, CONTAINERS):
            value = opened(value)
        if not isinstance(value, CONTAINERS) or isinstance(value, ApiObject) or _is_constant(value):
            change = name, None, "whole", plain(value)
            has_changed = self._type is not None or change != self._copy
            self.constant = value if kind in ATOMS or kind is tuple else self
            self._type, self._copy = None, change
            return change if has_changed else None
        self.constant = self
        if kind is not self._type:
            self._type, self._copy, self._size_shown = kind, None, None
        if self._size_shown is None or (len(value) < self._size_shown // 2 and self._has_credit):
            try:
                what = self._difference(value)
                self._size_shown = None
                return (name, len(value), *what) if what else None
            except Exception:  # too large, or of things that cannot be compared
                self._copy = self._size_shown = None
        if len(value) == self._size_shown:
            return None
        self._size_shown = len(value)
        return name, len(value), "whole", GAP

    @property
    def _has_credit(self) -> bool:
        return self._changed < MAX_CHANGED

    def _difference(self, value: Any) -> Change | None:
        if len(value) > MAX_ENTRIES:
            raise OverflowError
        # A dict is compared as two lists, which is several times quicker.
        now = (list(value), list(value.values())) if isinstance(value, dict) else value
        if self._copy is not None and now == self._copy:
            return None
        if not self._has_credit:
            raise OverflowError
        self._room = 10 * MAX_ENTRIES
        try:
            return self._catch_up(value, now, self._copy)
        finally:
            self._changed += 10 * MAX_ENTRIES - self._room

    def _catch_up(self, value: Any, now: Any, old: Any) -> Change:
        if old is None or isinstance(value, tuple | frozenset):
            self._copy = self._copied(now)
            return "whole", _rebuilt(value, plain)
        if isinstance(value, dict):
            return self._in_dict(*now, *old)
        if isinstance(value, set):
            added, removed = value - old, old - value
            old ^= added | removed
            self._room -= len(added) + len(removed)
            return "set", list(map(plain, added)), list(map(plain, removed))
        new, copy = list(value), list(old)
        gone = len(copy) - len(new)  # from the front, as from a queue
        gone = gone if gone > 0 and copy[gone:] == new else 0
        del copy[:gone]
        slots = self._update(copy, new)
        self._copy = deque(copy) if isinstance(value, deque) else copy
        return "sequence", gone, {slot: plain(new[slot]) for slot in slots}

    def _in_dict(
        self, keys: list[Any], entries: list[Any], old_keys: list[Any], copy: list[Any]
    ) -> Change:
        removed = []
        if keys[: len(old_keys)] != old_keys:  # otherwise any new keys simply come last
            kept = dict(zip(old_keys, copy, strict=True))
            copy = [kept.pop(key, _NEW) for key in keys]
            removed = list(map(plain, kept))
        slots = self._update(copy, entries)
        self._copy = keys, copy
        return "dict", {plain(keys[slot]): plain(entries[slot]) for slot in slots}, removed

    def _update(self, copy: list[Any], new: list[Any]) -> list[int]:
        """Make `copy` equal to `new`, and return the slots that had to change."""
        del copy[len(new) :]
        copy += [_NEW] * (len(new) - len(copy))
        slots: list[int] = []
        for first in range(0, len(new), _BLOCK):
            ours, theirs = copy[first : first + _BLOCK], new[first : first + _BLOCK]
            if ours != theirs:
                slots += compress(count(first), map(ne, ours, theirs))
        for slot in slots:
            copy[slot] = self._copied(new[slot])
        return slots

    def _copied(self, value: Any, depth: int = 0) -> Any:
        self._room -= 1
        if self._room < 0:
            raise OverflowError
        if not isinstance(value, CONTAINERS) or isinstance(value, ApiObject) or depth > DEPTH:
            return value
        if _is_constant(value):
            return value
        if isinstance(value, list) and _is_constant(tuple(value)):
            self._room -= len(value) // 8
            return list(value)
        copy = _rebuilt(value, lambda each: self._copied(each, depth + 1), lambda key: key)
        return deque(copy) if isinstance(value, deque) else copy


def opened(value: Any, most: int | None = None) -> Any:
    """Give the entries of an array, a `queue.Queue` or a `Tableau`, or else the value itself."""
    module = type(value).__module__
    if type(value).__name__ == "Tableau" and not isinstance(value, (ApiObject, *CONTAINERS)):
        with suppress(Exception):  # its items are in a list or an array, whatever that is named
            items = next(each for each in vars(value).values() if hasattr(each, "__setitem__"))
            if (count := min(len(value), most or len(value))) <= MAX_ENTRIES:
                return opened(items[:count])
    if module == "queue":
        return getattr(value, "queue", value)
    if module == "numpy" and hasattr(value, "tolist"):
        return value.tolist() if value.size <= MAX_ENTRIES else value
    if module == "array" or type(value) is bytearray:
        return list(value) if len(value) <= MAX_ENTRIES else value
    return value


def _is_constant(value: Any) -> bool:
    if not isinstance(value, tuple):
        return False
    try:
        hash(value)
    except TypeError:
        return False
    return True


def _rebuilt(value: Any, convert: Any, convert_key: Any = None) -> Any:
    convert_key = convert_key or convert
    if isinstance(value, dict):
        return {convert_key(key): convert(each) for key, each in value.items()}
    if isinstance(value, set | frozenset):
        return set(map(convert_key, value))
    return (tuple if isinstance(value, tuple) else list)(map(convert, value))


def plain(value: Any, depth: int = 0) -> Any:
    """Make a short, plain copy of a value. It runs no code of the user's but `len` of a `Tableau`.

    Bytes stand for whatever is not a number, a text or a container, and describe it.
    """
    kind = type(value)
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value
    if kind in ATOMS:
        if kind is int and value.bit_length() > 256:
            return GAP
        return value if kind is not str or len(value) <= 200 else value[:200] + "…"
    if isinstance(value, ApiObject):
        return ApiObject.__repr__(value).encode()
    value = opened(value) if kind.__name__ == "Tableau" else value
    if isinstance(value, CONTAINERS):
        return _abridged(value, depth) if depth < DEPTH else GAP
    if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
        return plain(value.item())
    if kind in (range, bytes):
        return repr(value[:50] if kind is bytes else value).encode()
    parts = getattr(value, "__dict__", {})
    if "_name_" in parts:  # a member of an enum
        return f"{kind.__name__}.{parts['_name_']}".encode()
    # A node of the user's own goes by its place, if it has one.
    for part in (parts.get("x"), parts.get("y")), *parts.values():
        if type(part) is tuple and len(part) == 2 and type(part[0]) is type(part[1]) is int:
            return f"<{kind.__name__}>".encode(), part
    return f"<{kind.__name__}>".encode()


def _abridged(value: Any, depth: int) -> Any:
    def inner(each: Any) -> Any:
        return plain(each, depth + 1)

    if isinstance(value, dict):
        entries = {inner(key): inner(each) for key, each in islice(value.items(), 2 * _ENDS)}
        return entries | {GAP: GAP} if len(value) > 2 * _ENDS else entries
    items = list(value)
    if len(items) > 2 * _ENDS:
        items = [*map(inner, items[:_ENDS]), GAP, *map(inner, items[-_ENDS:])]
    else:
        items = list(map(inner, items))
    if isinstance(value, set | frozenset):
        return frozenset(items)
    return tuple(items) if isinstance(value, tuple) else items
