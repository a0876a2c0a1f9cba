"""Reads a TOML table's entries with their types checked, and refuses unknown keys."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import isfinite
from typing import Any, TypeVar

from core.errors import FormatError, LabyrintheError, SizeError
from core.text import Text

T = TypeVar("T")

LARGEST = 2**63
_KINDS = {
    str: Text("text in quotes"),
    int: Text("a whole number"),
    float: Text("a number"),
    bool: Text("true or false"),
    list: Text("a list"),
    dict: Text("a table"),
}


class TomlTable:
    def __init__(self, entries: dict[str, Any]) -> None:
        self._entries = entries

    def __enter__(self) -> "TomlTable":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._entries and not failure:
            key = next(iter(self._entries))
            raise FormatError("“{key}” has no meaning here.", key=key[:40])

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def holds(self, key: str, kind: type) -> bool:
        return isinstance(self._entries.get(key), kind)

    def take(self, key: str, kind: type[T], default: T | None = None) -> T:
        """Remove and return an entry. Without a default, it must be there."""
        if (value := self._entries.pop(key, default)) is None:
            raise FormatError("“{key}” is missing.", key=key)
        return _checked(key, value, kind)

    def take_list(self, key: str, kind: type[T]) -> list[T]:
        return [_checked(key, each, kind) for each in self.take(key, list, [])]

    def take_like(self, defaults: Mapping[str, Any]) -> dict[str, Any]:
        """Take each of these keys, whose value must have the type of its default."""
        return {key: self.take(key, type(value), value) for key, value in defaults.items()}

    def take_all(self, kind: type[T]) -> dict[str, T]:
        return {key: self.take(key, kind) for key in list(self._entries)}

    def take_table(self, key: str) -> "TomlTable":
        return TomlTable(self.take(key, dict, {}))


def _checked(key: str, value: Any, kind: type[T]) -> T:
    if type(value) is int and abs(value) >= LARGEST:
        raise FormatError("“{key}” is too large.", key=key)
    if kind is float and type(value) is int:
        value = float(value)
    if type(value) is not kind or (isinstance(value, float) and not isfinite(value)):
        raise FormatError("“{key}” must hold {kind}.", key=key[:40], kind=_KINDS[kind])
    return value


@contextmanager
def within(name: Text | str) -> Iterator[None]:
    """Prefix any error with the name of where it was met."""
    try:
        yield
    except LabyrintheError as error:
        # Not of its own type: a question about one of a lesson's mazes is nobody's to answer.
        kind = SizeError if isinstance(error, SizeError) else FormatError
        raise kind(Text("{name}: {problem}", name=name, problem=error.text)) from error
