"""Any value as plain numbers, text and containers. Bytes stand for the rest, and describe it."""

from collections import deque
from itertools import islice
from typing import Any

from .student_api import ApiObject

GAP = "…".encode()
CONTAINERS = list, deque, set, frozenset, dict, tuple
# Inside a variable: how deep its containers are followed, and how much of each end is kept.
DEPTH, _ENDS = 4, 6

ATOMS = frozenset({int, float, bool, str, type(None)})


def plain(value: Any, depth: int = 0) -> Any:
    """Make a short, plain copy of a value, without running any of the user's code."""
    kind = type(value)
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value
    if kind in ATOMS:
        if kind is int and value.bit_length() > 256:
            return GAP
        return value if kind is not str or len(value) <= 200 else value[:200] + "…"
    if isinstance(value, ApiObject):
        return ApiObject.__repr__(value).encode()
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
