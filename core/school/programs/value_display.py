"""A variable's value as words, and as the places that it holds."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from core.maze import WALL, Maze
from core.school.programs.debug_log import Value
from core.school.programs.host.messages import GridLayout
from core.structures.weighted_position import N, WeightedPosition

_SAMPLE = 8
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}


def in_words(content: Any, length: int) -> str:
    """Write a value much as Python would, cut short after about `length` characters."""
    words = ""
    for piece in _pieces(content):
        if len(words) >= length:
            return words + "…"
        words += piece
    return words


def _pieces(content: Any) -> Iterator[str]:
    if isinstance(content, bytes):
        yield content.decode()
    elif _is_node(content):
        yield f"{content[0].decode()[:-1]} {content[1]}>"
    elif brackets := _BRACKETS.get(type(content)):
        yield brackets[0]
        for number, entry in enumerate(content):
            yield ", " if number else ""
            yield from _pieces(entry)
            if isinstance(content, dict):
                yield ": "
                yield from _pieces(content[entry])
        yield brackets[1]
    else:
        yield repr(content)


def _is_node(content: Any) -> bool:
    """Whether it stands for an object of the user's own, with its place."""
    is_two = type(content) is tuple and len(content) == 2
    return is_two and type(content[0]) is bytes and content[0][:1] == b"<" and _is_pair(content[1])


def _is_pair(entry: Any) -> bool:
    is_two = type(entry) in (tuple, list) and len(entry) == 2
    return is_two and type(entry[0]) is type(entry[1]) is int


def is_phi(content: Any, maze: Maze) -> bool:
    """Whether a value is the φ of a tile of floor."""
    if type(content) is not int or not 0 <= content < N**4:
        return False
    x, y, _, _ = WeightedPosition.from_phi(content)
    return x < maze.width and y < maze.height and bool(maze.tiles[maze.index(x, y)])


class PlaceFinder:
    """Finds the places in a value, by the names that they have in `maze`.

    With `by_number`, a tile's number is a name too. With a `layout`, rows count from the top.
    """

    def __init__(
        self, maze: Maze, *, by_number: bool = False, layout: GridLayout | None = None
    ) -> None:
        self._maze, self._by_number, self._layout = maze, by_number, layout

    def tiles(self, value: Value, most: int | None = None) -> list[int]:
        """Find the tiles in a collection of places, or of tuples or paths that end in a place."""
        content = value.content
        if type(content) not in _BRACKETS:
            return []
        if value.size is None or _is_node(content):  # one tuple, and not a collection
            return [] if (tile := self._tile_in(content, False)) is None else [tile]
        if self._is_by_tile(content):
            # No search visits a wall, so a wall's slot tells what stands for "not visited".
            unvisited = content[self._maze.tiles.find(WALL)] if WALL in self._maze.tiles else -1
            return [tile for tile, each in enumerate(content) if each != unvisited]
        entries = [each for each in islice(content, most) if each is not None]
        if not self._by_number:
            return [tile for each in entries if (tile := self._tile_in(each, False)) is not None]
        for by_number in False, True:
            found = (self._tile_in(each, by_number) for each in entries)
            tiles = [tile for tile in found if tile is not None and self._maze.tiles[tile]]
            # A number that is not on the floor shows that none of them is a place.
            if len(tiles) == len(entries):
                return tiles
        return []

    def numbers(self, value: Value, most: int | None = None) -> dict[int, str]:
        """Give the number for each tile, if the value is a dict from places to numbers."""
        if not isinstance(value.content, dict):
            return {}
        numbers = list(islice(value.content.values(), most))
        tiles = self.tiles(value, most)
        if len(tiles) != len(numbers) or any(type(each) not in (int, float) for each in numbers):
            return {}
        return dict(zip(tiles, map(_short, numbers), strict=True))

    def holds_places(self, value: Value) -> bool:
        return self._is_by_tile(value.content) or bool(self.tiles(value, _SAMPLE))

    def holds_numbers(self, value: Value) -> bool:
        return bool(self.numbers(value, _SAMPLE))

    def _is_by_tile(self, content: Any) -> bool:
        """Whether it has a slot for each tile, as the course's `visite` has."""
        return self._by_number and type(content) is list and len(content) == len(self._maze.tiles)

    def _tile_in(self, entry: Any, by_number: bool) -> int | None:
        if by_number:
            last = entry[-1] if type(entry) in (tuple, list) and entry else entry
            return last if type(last) is int and 0 <= last < len(self._maze.tiles) else None
        if type(entry) not in (tuple, list):
            return None
        if _is_pair(entry):
            x, y = entry[::-1] if self._layout and not self._layout.is_x_first else entry
            return self._maze.shape.cell_at((x, self._maze.height - 1 - y if self._layout else y))
        # (cost, place), (cost, place, path), or a path: a place of its own before any other.
        inner = [each for each in entry if type(each) in (tuple, list)]
        for each in reversed([each for each in inner if _is_pair(each)] or inner):
            if (tile := self._tile_in(each, False)) is not None:
                return tile
        is_triple = type(entry) is tuple and len(entry) == 3 and not inner  # (cost, x, y)
        return self._tile_in(entry[1:], False) if is_triple else None


def _short(number: float) -> str:
    return "∞" if number == float("inf") else f"{number:.3g}" if number % 1 else f"{number:.0f}"
