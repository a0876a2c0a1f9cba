"""Notices what a line has changed in a variable, and says only that.

A change is `(type, size, how, *what)`. Values cross as plain numbers, text and containers; bytes
stand for anything else, and hold its description.
"""

from collections import deque
from itertools import compress, count, islice
from operator import ne
from typing import Any

from .given import Given

# A variable with more entries than this, or that has changed this much, shows only its size.
MAX_ENTRIES, MAX_CHANGED = 20_000, 1_000_000
GAP = "…".encode()

_ATOMS = frozenset({int, float, bool, str, type(None)})
_CONTAINERS = list, deque, set, frozenset, dict, tuple
_DEPTH, _ENDS = 4, 6

Change = tuple[Any, ...]


class Variable:
    def __init__(self) -> None:
        self.constant: object = self  # its value, if that is one which cannot change
        self._type: type | None = None
        self._copy: Any = None  # to compare with, which Python does very quickly
        self._room, self._changed = 0, 0
        self._size_shown: int | None = None

    def change_to(self, value: Any) -> Change | None:
        kind, name = type(value), type(value).__name__
        if kind.__module__ == "numpy" and hasattr(value, "tolist"):
            value = value.tolist() if value.size <= MAX_ENTRIES else range(value.size)
        if not isinstance(value, _CONTAINERS) or isinstance(value, Given) or _is_constant(value):
            self.constant, self._type = value, None
            return name, None, "whole", plain(value)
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
        old = self._copy
        if old is not None and value == old:
            return None
        if len(value) > MAX_ENTRIES or not self._has_credit:
            raise OverflowError
        self._room = 10 * MAX_ENTRIES
        try:
            if old is None or isinstance(value, tuple | frozenset):
                self._copy = self._copied(value)
                return "whole", _rebuilt(value, plain)
            if isinstance(value, dict):
                return self._in_dict(value, old)
            if isinstance(value, set):
                added, removed = value - old, old - value
                old ^= added | removed
                self._room -= len(added) + len(removed)
                return "set", list(map(plain, added)), list(map(plain, removed))
            return self._in_sequence(value, old)
        finally:
            self._changed += 10 * MAX_ENTRIES - self._room

    def _in_dict(self, value: dict[Any, Any], old: dict[Any, Any]) -> Change:
        # Most often there are new keys, and those come last.
        keys = list(islice(value, len(old), None))
        old.update({key: self._copied(value[key]) for key in keys})
        removed = []
        if value != old:
            removed = [key for key in old if key not in value]
            others = [
                key for key, each in value.items() if key not in old or _differ(old[key], each)
            ]
            for key in removed:
                del old[key]
            old.update({key: self._copied(value[key]) for key in others})
            keys += others
        return "dict", {plain(key): plain(value[key]) for key in keys}, list(map(plain, removed))

    def _in_sequence(self, value: Any, old: Any) -> Change:
        """So many entries have left the front, and these others are new."""
        new, before = list(value), list(old)
        gone = len(before) - len(new)
        if gone <= 0 or before[gone:] != new:
            gone = 0
        before = before[gone:][: len(new)]
        is_prefix = new[: len(before)] == before
        slots = [] if is_prefix else list(compress(count(), map(ne, new, before)))
        slots += range(len(before), len(new))
        before += new[len(before) :]
        for slot in slots:
            before[slot] = self._copied(new[slot])
        self._copy = deque(before) if isinstance(value, deque) else before
        return "sequence", gone, {slot: plain(new[slot]) for slot in slots}

    def _copied(self, value: Any, depth: int = 0) -> Any:
        self._room -= 1
        if self._room < 0:
            raise OverflowError
        if not isinstance(value, _CONTAINERS) or isinstance(value, Given) or depth > _DEPTH:
            return value
        if _is_constant(value):
            return value
        if isinstance(value, list) and _is_constant(tuple(value)):
            self._room -= len(value) // 8
            return list(value)
        copy = _rebuilt(value, lambda each: self._copied(each, depth + 1), lambda key: key)
        return deque(copy) if isinstance(value, deque) else copy


def _differ(first: object, second: object) -> bool:
    return first is not second and first != second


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
    """Abridged, and without running any of the user's code."""
    kind = type(value)
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value
    if kind in _ATOMS:
        if kind is int and value.bit_length() > 256:
            return GAP
        return value if kind is not str or len(value) <= 200 else value[:200] + "…"
    if isinstance(value, Given):
        return Given.__repr__(value).encode()
    if isinstance(value, _CONTAINERS):
        return _abridged(value, depth) if depth < _DEPTH else GAP
    if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
        return plain(value.item())
    if kind in (range, bytes, bytearray) or kind.__module__ == "enum":
        return repr(value[:50] if kind in (bytes, bytearray) else value).encode()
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
