"""Places, walls and numbers as people read them."""

from core.maze import Maze
from core.text import Text


def place(maze: Maze, tile: int) -> str:
    return maze.shape.label(tile)


def whereabouts(maze: Maze, tile: int) -> Text:
    """Where any tile is. A thin wall has no name of its own, and goes by its cells."""
    if maze.shape.is_cell(tile):
        return Text("at {tile}", tile=place(maze, tile))
    cells = [place(maze, cell) for cell in maze.shape.cells_beside(tile)]
    if len(cells) == 2:
        return Text("between {tile} and {other}", tile=cells[0], other=cells[1])
    return Text("beside {tile}", tile=cells[0]) if cells else Text("outside the maze")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
