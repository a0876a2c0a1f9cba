"""The editing tools: each turns the pointer's movement into changes to tiles. No Qt here."""

from collections.abc import Collection, Iterable, Iterator
from math import floor

from app.editor.document import Changes
from core.maze import Maze, Tile
from core.shapes import Position

Point = tuple[float, float]

_SPECIALS = Tile.TRAP, Tile.DARK, Tile.SECRET
_PAINTABLE = Tile.FLOOR, *_SPECIALS
_ENDS = Tile.START, Tile.EXIT
# How near to a thin wall the eraser has to pass, in tiles.
_ERASER_REACH = 0.4


def tiles_between(first: Position, last: Position) -> Iterator[Position]:
    """Both ends included, in side-by-side moves only: a wall along it has no gap."""
    (x, y), dx, dy = first, last[0] - first[0], last[1] - first[1]
    yield x, y
    across = down = 0
    while across < abs(dx) or down < abs(dy):
        if (2 * across + 1) * abs(dy) < (2 * down + 1) * abs(dx):
            across, x = across + 1, x + (1 if dx > 0 else -1)
        else:
            down, y = down + 1, y + (1 if dy > 0 else -1)
        yield x, y


def _post(point: Point) -> Position:
    return 2 * round(point[0] / 2), 2 * round(point[1] / 2)


def _cell(point: Point) -> Position:
    return 2 * floor(point[0] / 2) + 1, 2 * floor(point[1] / 2) + 1


def _edge(point: Point) -> Position:
    """The nearest place for a thin wall."""
    (post_x, post_y), (cell_x, cell_y) = _post(point), _cell(point)
    is_upright = abs(point[0] - post_x) < abs(point[1] - post_y)
    return (post_x, cell_y) if is_upright else (cell_x, post_y)


def _posts_of(edge: Position) -> tuple[Position, Position]:
    x, y = edge
    return ((x - 1, y), (x + 1, y)) if x % 2 else ((x, y - 1), (x, y + 1))


def _by_twos(first: Position, last: Position) -> Iterator[Position]:
    """From post to post, or from cell to cell, with the tiles between them."""
    x, y = first
    previous = 0, 0
    for dx, dy in tiles_between((0, 0), ((last[0] - x) // 2, (last[1] - y) // 2)):
        yield x + dx + previous[0], y + dy + previous[1]
        yield x + 2 * dx, y + 2 * dy
        previous = dx, dy


class Pen:
    """One stroke, from the press of a button to its release."""

    def __init__(self, maze: Maze, kind: Tile, point: Point, *, thin: bool, erases: bool) -> None:
        self._original, self._kind, self._thin, self._erases = maze, kind, thin, erases
        self._point = self._first_point = point
        self._has_drawn = False

    def move_to(self, maze: Maze, point: Point) -> Changes:
        """`maze` is the maze with all of this stroke's changes so far."""
        previous, self._point = self._point, point
        if self._kind is Tile.WALL and self._thin:
            erase_or_draw = self._erase_thin_walls if self._erases else self._draw_thin_walls
            return erase_or_draw(maze, previous, point)
        if self._kind is Tile.START and not self._erases:
            return self._move_start(maze, point)
        if self._kind is Tile.EXIT:
            return self._toggle_exit(maze, point)
        places = tiles_between(_rounded(previous), _rounded(point))
        if self._thin:
            places = _by_twos(_cell(previous), _cell(point))
        if self._erases:
            own = _SPECIALS if self._kind in _SPECIALS else (self._kind,)
            return _changes(maze, places, Tile.FLOOR, own)
        return _changes(maze, places, self._kind, _PAINTABLE)

    def lift(self, maze: Maze) -> Changes:
        """With thin walls, a click that drew nothing raises the nearest one."""
        if self._kind is not Tile.WALL or not self._thin or self._erases or self._has_drawn:
            return {}
        edge = _edge(self._first_point)
        if not maze.contains(*edge):
            return {}
        return _changes(maze, (edge, *_posts_of(edge)), Tile.WALL, _PAINTABLE)

    def _draw_thin_walls(self, maze: Maze, previous: Point, point: Point) -> Changes:
        if _post(previous) == _post(point):
            return {}
        self._has_drawn = True
        places = _by_twos(_post(previous), _post(point))
        return _changes(maze, places, Tile.WALL, _PAINTABLE)

    def _erase_thin_walls(self, maze: Maze, previous: Point, point: Point) -> Changes:
        dx, dy = point[0] - previous[0], point[1] - previous[1]
        samples = 1 + int(max(abs(dx), abs(dy)) / _ERASER_REACH)
        touched: set[Position] = set()
        for sample in range(samples + 1):
            x, y = previous[0] + dx * sample / samples, previous[1] + dy * sample / samples
            post_x, post_y = _post((x, y))
            on_upright, on_level = abs(x - post_x) < _ERASER_REACH, abs(y - post_y) < _ERASER_REACH
            if on_upright != on_level:
                touched.add(_edge((x, y)))
            elif not on_upright:
                touched.add(_cell((x, y)))
        changes = _changes(maze, touched, Tile.FLOOR, (Tile.WALL,))

        def is_wall(x: int, y: int) -> bool:
            tile = maze.shape.cell_at((x, y))
            return tile is None or changes.get(tile, maze.tiles[tile]) == Tile.WALL

        # A post that holds no wall any more would be left as a tiny island.
        edges = (place for place in touched if sum(place) % 2)
        bare_posts = [
            (x, y)
            for edge in edges
            for x, y in _posts_of(edge)
            if not any(is_wall(*each) for each in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
        ]
        return changes | _changes(maze, bare_posts, Tile.FLOOR, (Tile.WALL,))

    def _move_start(self, maze: Maze, point: Point) -> Changes:
        place = _cell(point) if self._thin else _rounded(point)
        changes = _changes(maze, [place], Tile.START, _PAINTABLE)
        if changes and maze.start is not None:
            beneath = self._original.tiles[maze.start]
            changes[maze.start] = Tile.FLOOR if beneath == Tile.START else beneath
        return changes

    def _toggle_exit(self, maze: Maze, point: Point) -> Changes:
        """Once for each click. An exit may be cut in the frame, which closes again without it."""
        if self._has_drawn and not self._erases:
            return {}
        self._has_drawn = True
        x, y = _rounded(point)
        in_frame = x in (0, maze.width - 1) or y in (0, maze.height - 1)
        place = x, y
        if self._thin and not (maze.contains(x, y) and maze.tiles[maze.index(x, y)] == Tile.EXIT):
            place = _edge(point) if in_frame else _cell(point)
        if removed := _changes(maze, [place], Tile.WALL if in_frame else Tile.FLOOR, (Tile.EXIT,)):
            return removed
        free = [kind for kind in Tile if kind not in _ENDS]
        return {} if self._erases else _changes(maze, [place], Tile.EXIT, free)


def _rounded(point: Point) -> Position:
    return round(point[0]), round(point[1])


def _changes(maze: Maze, places: Iterable[Position], code: Tile, over: Collection[Tile]) -> Changes:
    """Put `code` on those of the places that are in the maze and hold one of `over`."""
    tiles = (maze.index(x, y) for x, y in places if maze.contains(x, y))
    return {tile: code for tile in tiles if maze.tiles[tile] in over and maze.tiles[tile] != code}
