"""The editing tools: each turns the pointer's movement into changes to tiles. No Qt here."""

from collections.abc import Iterable

from app.pages.editor.document import Changes
from app.pages.editor.pen_lines import Track, lines_of, samples
from core.maze import Maze, Tile
from core.shapes import Unit

_SPECIALS = Tile.TRAP, Tile.DARK, Tile.SECRET
_ENDS = Tile.START, Tile.EXIT
_PAINTABLE = Tile.FLOOR, *_SPECIALS
# How near to a thin wall the pointer has to pass to touch it, in the drawing's units.
_REACH = 0.45


class Pen:
    """One stroke, from the press of a button to its release.

    It is shown the maze as it is drawn, and gives changes to the maze as it is saved. With thin
    walls, none of them makes a maze that cannot be counted in cells.
    """

    def __init__(
        self,
        maze: Maze,
        kind: Tile | None,
        point: complex,
        *,
        erases: bool = False,
        wobble: float = 0,
        cost: int = 1,
        width: int = 1,
    ) -> None:
        """A `kind` of None draws nothing. Any pen that is put down on an end drags it."""
        self._original, self._kind, self._erases = maze, kind, erases
        self.shape = maze.shape
        self._thin, self._lines = maze.shape.unit is Unit.CELL, lines_of(maze.shape)
        self._track = Track(self._lines, wobble)
        self._point = self._first_point = point
        self._has_drawn = False
        self.dragged_end = None if erases else self._end_at(point)
        self._cost, self._bristles = 1 if erases else cost, _disc(width, 2 if self._thin else 1)

    @property
    def cost(self) -> int | None:
        """The cost that it gives to the tiles that it changes. None leaves them their own."""
        is_terrain = self._kind is Tile.FLOOR or (self._erases and self._kind in _SPECIALS)
        return self._cost if is_terrain and self.dragged_end is None else None

    def _end_at(self, point: complex) -> int | None:
        """Find the start or exit under the pointer, unless the pen aims at a wall beside it."""
        cell, link = self._lines.cell_at(point), self._lines.link_near(point)
        aims_at_walls = self._thin and self._kind in (Tile.WALL, Tile.EXIT)
        if aims_at_walls and link and link.distance_to(point) < _REACH:
            return None
        return cell if cell is not None and self._original.tiles[cell] in _ENDS else None

    def aim(self, maze: Maze) -> list[int]:
        """List the tiles that it will draw on next, if that will change anything."""
        if self._kind is None or self.dragged_end is not None:
            return []
        if self._erases or (self._has_drawn and not (self._thin and self._kind is Tile.WALL)):
            return []
        if self._kind is Tile.FLOOR:
            return sorted(self._paint_cost(maze, self._cells_under([self._point])))
        if self._kind is Tile.WALL and self._thin:
            choose = self._track.ahead if self._has_drawn else self._lines.link_near
            link = choose(self._point)
            tile = link.tile if link else None
        else:
            tile = self._lines.cell_at(self._point)
        return list(_changes(maze, [tile], self._kind, _PAINTABLE))

    def move_to(self, maze: Maze, point: complex) -> Changes:
        """Draw as far as a point. `maze` has all of this stroke's changes so far."""
        previous, self._point = self._point, point
        if self.dragged_end is not None:
            return self._through_doors(maze, self._drag_end(maze, self.dragged_end, point))
        if self._kind is None:
            return {}
        if self._kind is Tile.WALL and not self._erases:
            return self._draw_walls(maze, previous, point)
        if self._kind is Tile.WALL and self._thin:
            return self._erase_thin_walls(maze, previous, point)
        if self._kind is Tile.START and not self._erases:
            return self._through_doors(maze, self._place_start(maze, point))
        if self._kind is Tile.EXIT:
            return self._through_doors(maze, self._toggle_exit(maze, point))
        cells = self._cells_under(samples(previous, point))
        if self.cost is not None:
            return self._paint_cost(maze, cells)
        if self._erases:
            return self._through_doors(maze, _changes(maze, cells, Tile.FLOOR, (self._kind,)))
        return _changes(maze, cells, self._kind, _PAINTABLE)

    def lift(self, maze: Maze) -> Changes:
        """Finish a click: it raises the nearest thin wall, or takes an exit away."""
        if self._erases or self._has_drawn:
            return {}
        if self._kind is Tile.EXIT:
            return self._through_doors(maze, self._toggle_exit(maze, self._first_point))
        if self._kind is not Tile.WALL or not self._thin or self.dragged_end is not None:
            return {}
        link = self._lines.link_near(self._point)
        return self._raise(maze, [link.tile] if link else [])

    def _cells_under(self, points: Iterable[complex]) -> set[int | None]:
        if len(self._bristles) > 1:  # a wide brush misses nothing with far fewer samples
            points = [*points][::-3]
        return {self._lines.cell_at(point + each) for point in points for each in self._bristles}

    def _paint_cost(self, maze: Maze, cells: Iterable[int | None]) -> Changes:
        """Make plain floor of the places that cost something else. An end stays an end."""
        doors, changes = {cell for _, cell in maze.doors}, {}
        for cell in cells:
            if cell is None or cell in doors or maze.tiles[cell] == Tile.WALL:
                continue
            if maze.tiles[cell] in _SPECIALS or maze.terrain[cell] != self._cost:
                changes[cell] = maze.tiles[cell] if maze.tiles[cell] in _ENDS else Tile.FLOOR
        return changes

    def _draw_walls(self, maze: Maze, previous: complex, point: complex) -> Changes:
        walls = [link.tile for link in self._track.follow(previous, point)]
        if not (self._thin or self._has_drawn):
            walls.append(self._lines.cell_at(self._first_point))
        self._has_drawn |= bool(walls)
        return self._raise(maze, walls)

    def _raise(self, maze: Maze, tiles: Iterable[int | None]) -> Changes:
        """Put walls on these tiles, but not on an end, nor in its gap in the frame."""
        doors = dict(maze.doors)
        walls = [tile for tile in tiles if tile is not None and tile not in doors]
        posts = [post for wall in walls for post in self._lines.posts_of(wall)]
        return _changes(maze, walls + posts, Tile.WALL, _PAINTABLE)

    def _erase_thin_walls(self, maze: Maze, previous: complex, point: complex) -> Changes:
        walls, cells = set[int](), set[int | None]()
        for each in samples(previous, point):
            link = self._lines.link_near(each)
            if not link or link.tile is None or link.distance_to(each) >= _REACH:
                cells.add(self._lines.cell_at(each))
            elif abs(link.share_at(each) - 0.5) < 0.25:  # near a corner, it could be any wall
                beside = maze.shape.cells_beside(link.tile)
                if len(beside) == 2 or maze.shape.reads_as_tiles:
                    walls.add(link.tile)
                    cells.update(beside)  # a gap must lead somewhere
        changes = _changes(maze, walls | cells, Tile.FLOOR, (Tile.WALL,))

        # A post stands for as long as it holds a wall: alone, it would be a tiny island.
        for wall in walls & changes.keys():
            for post, held in self._lines.posts_of(wall).items():
                gaps = [each is not None and changes.get(each, maze.tiles[each]) for each in held]
                changes |= _changes(maze, [post], Tile.FLOOR if all(gaps) else Tile.WALL, Tile)
        return changes

    def _drag_end(self, maze: Maze, end: int, point: complex) -> Changes:
        """Move an end to the pointer, and put back what it was covering."""
        kind, cell = Tile(maze.tiles[end]), self._lines.cell_at(point)
        self._has_drawn |= cell != end
        if cell is None or maze.tiles[cell] not in _PAINTABLE:
            return {}
        self.dragged_end, beneath = cell, self._original.tiles[end]
        if beneath == kind:
            beneath = _beneath_exit(maze, end) if kind is Tile.EXIT else Tile.FLOOR
        return {cell: kind, end: beneath}

    def _place_start(self, maze: Maze, point: complex) -> Changes:
        if maze.start is not None:
            return self._drag_end(maze, maze.start, point)
        return _changes(maze, [self._lines.cell_at(point)], Tile.START, _PAINTABLE)

    def _toggle_exit(self, maze: Maze, point: complex) -> Changes:
        """Add or remove an exit, once for each click. One in the frame cuts a gap in it."""
        if self._has_drawn and not self._erases:
            return {}
        self._has_drawn = True
        gap = self._gap_in_frame(maze, point)
        cell = self._lines.cell_at(point) if gap is None else maze.shape.cells_beside(gap)[0]
        if cell is None:
            return {}
        if maze.tiles[cell] == Tile.EXIT:
            return {cell: _beneath_exit(maze, cell)}
        free = _PAINTABLE if self._thin else (Tile.WALL, *_PAINTABLE)
        if self._erases or maze.tiles[cell] not in free:
            return {}
        return {cell: Tile.EXIT} if gap is None else {cell: Tile.FLOOR, gap: Tile.EXIT}

    def _gap_in_frame(self, maze: Maze, point: complex) -> int | None:
        link = self._lines.link_near(point) if maze.shape.reads_as_tiles else None
        if link and link.tile is not None and link.distance_to(point) < _REACH:
            return link.tile if len(maze.shape.cells_beside(link.tile)) == 1 else None
        return None

    def _through_doors(self, maze: Maze, changes: Changes) -> Changes:
        """Close the gap in the frame of each end that these changes take away."""
        for gap, cell in maze.doors:
            if cell in changes:
                changes |= dict.fromkeys([gap, *self._lines.posts_of(gap)], Tile.WALL)
        return changes


def _disc(width: int, pitch: float) -> list[complex]:
    """List points that fill a disc `width` places across, where places are `pitch` apart."""
    line = [each / 2 for each in range(1 - width, width)]
    points = (complex(x, y) for x in line for y in line)
    return [point * pitch for point in points if abs(point) <= width / 2 - 0.45]


def _beneath_exit(maze: Maze, cell: int) -> Tile:
    """Choose what replaces an exit: wall if it was cut in the frame, or else floor."""
    sides = range(len(maze.shape.ways_of(cell)))
    is_on_edge = any(maze.shape.wall_at(cell, heading) is None for heading in sides)
    return Tile.WALL if is_on_edge and maze.openings.counts[cell] <= 1 else Tile.FLOOR


def _changes(maze: Maze, tiles: Iterable[int | None], code: Tile, over: Iterable[Tile]) -> Changes:
    """Put `code` on those of the tiles that are in the maze and hold one of `over`."""
    replaced = set(over) - {code}
    return {tile: code for tile in tiles if tile is not None and maze.tiles[tile] in replaced}
