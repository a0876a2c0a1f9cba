"""Convert a square maze between tiles and cells, the two ways to count it.

By *tiles*, as in the course, walls are blocks and a move goes to the next tile. By *cells*, walls
are thin: a cell is a tile whose x and y are both odd, and a move goes to the next cell, two tiles
away. So the same path is about half as long in cells. Cells can always be counted as tiles; tiles
can be counted as cells only if no passage, mark or cost is lost.
"""

import numpy as np

from core.errors import NoCellsError
from core.maze import EXIT, FLOOR, START, Maze
from core.shapes import Square, Tiles, Unit
from core.shapes.square import CELLS
from core.structures.arrays import Indices
from core.text import Text


def by_cells(maze: Maze) -> Maze:
    """Convert to cells with thin walls. Raises `NoCellsError` if that would lose something."""
    if maze.shape.unit is Unit.CELL:
        return maze
    if maze.has_diagonals:
        raise _refusal(Text("diagonal moves go from tile to tile"))
    if not (maze.width % 2 and maze.height % 2 and min(maze.width, maze.height) >= 3):
        raise _refusal(Text("cells with walls between them make odd sides, of 3 tiles or more"))
    shape = Square(maze.width, maze.height)
    if (lost := shape.first_loss(maze.floor)) is not None:
        x, y = maze.position(lost)
        raise _refusal(Text("the floor at ({x}, {y}) is no gap between two cells", x=x, y=y))

    if maze.costs:
        is_priced = (np.frombuffer(maze.costs, np.uint8) != 1) & ~shape.cell_mask()
        if is_priced.any():
            raise _stray_mark(maze, int(is_priced.argmax()))

    is_astray = maze.grid > FLOOR
    is_astray[CELLS] = False
    if not is_astray.any():
        return Maze(shape, maze.tiles, costs=maze.costs)
    flat, doors = maze.flat.copy(), []
    for gap in np.flatnonzero(is_astray).data:
        code, beside = maze.tiles[gap], shape.cells_beside(gap)
        y, x = divmod(gap, maze.width)
        is_door = len(beside) == 1 and (x + y) % 2 and code in (START, EXIT)
        if not is_door or maze.tiles[beside[0]] != FLOOR or flat[beside[0]] not in (FLOOR, code):
            raise _stray_mark(maze, gap)
        flat[gap], flat[beside[0]] = FLOOR, code
        doors.append((gap, beside[0]))
    return Maze(shape, flat.tobytes(), tuple(doors), costs=maze.costs)


def by_tiles(maze: Maze) -> Maze:
    """Convert square cells to tiles. Any other maze is returned as it is."""
    if not maze.shape.reads_as_tiles:
        return maze
    tiles = Maze(Tiles(maze.width, maze.height), maze.tiles, costs=maze.costs)
    if doors := _doors_in_use(maze):
        gaps, cells = np.array(doors).T
        return tiles.with_tiles(gaps, maze.flat[cells]).with_tiles(cells, FLOOR)
    return tiles


def as_drawn(maze: Maze, block_walls: bool = False) -> Maze:
    """Return the maze as it is shown: in cells if it can be, unless `block_walls` is set."""
    try:
        return by_tiles(maze) if block_walls else by_cells(maze)
    except NoCellsError:
        return maze


def recounted(drawn: Maze, maze: Maze, changed: Indices) -> Maze:
    """Return `as_drawn(maze)` after an edit, quickly, by looking only near the `changed` tiles.

    `drawn` is the maze as it was drawn before. Block walls never turn thin during an edit.
    """
    if not drawn.shape.reads_as_tiles:
        return maze
    if maze.costs or drawn.costs:
        return as_drawn(maze)
    ys, xs = np.divmod(changed, maze.width)
    rows, columns = (slice(max(0, int(v.min()) - 3 & ~1), int(v.max()) + 4 | 1) for v in (ys, xs))
    part = as_drawn(Maze.from_grid(maze.grid[rows, columns]))
    if part.shape.unit is Unit.TILE or part.doors or np.isin(drawn.doors, changed).any():
        return as_drawn(maze)
    if drawn.doors:
        return drawn.with_tiles(changed, maze.flat[changed])
    return Maze(drawn.shape, maze.tiles)


def path_by_tiles(maze: Maze, path: Indices) -> Indices:
    """Convert a path of cells to tiles, adding the gaps between them and the doors at its ends."""
    if not (maze.shape.reads_as_tiles and len(path)):
        return path
    tiles = np.empty(2 * len(path) - 1, path.dtype)
    tiles[::2], tiles[1::2] = path, (path[:-1] + path[1:]) // 2
    gap_of = {cell: gap for gap, cell in _doors_in_use(maze)}
    before, after = ([gap_of[end]] if end in gap_of else [] for end in path[[0, -1]].tolist())
    return np.concatenate([before, tiles, after], dtype=path.dtype, casting="unsafe")


def path_by_cells(maze: Maze, path: Indices) -> Indices | None:
    """Convert a path of tiles to cells. Return None if it cuts across a corner between cells."""
    ys, xs = np.divmod(path, maze.width)
    return path[xs & ys & 1 == 1] if ((xs | ys) & 1).all() else None


def _doors_in_use(maze: Maze) -> list[tuple[int, int]]:
    """Return the doors that are still open and whose cell is still the start or an exit."""
    tiles = maze.tiles
    return [(gap, cell) for gap, cell in maze.doors if tiles[gap] and tiles[cell] in (START, EXIT)]


def _stray_mark(maze: Maze, tile: int) -> NoCellsError:
    x, y = maze.position(tile)
    return _refusal(Text("the mark at ({x}, {y}) has no cell to itself", x=x, y=y))


def _refusal(reason: Text) -> NoCellsError:
    return NoCellsError("This maze cannot be counted in cells: {reason}.", reason=reason)
