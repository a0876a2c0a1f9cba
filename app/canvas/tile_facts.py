"""A tile in words."""

from app.canvas.picture import Picture, RunPicture
from app.widgets.words import tr
from core.maze import Tile
from core.naming import place, whereabouts
from core.text import Text

TILE_NAMES = {
    Tile.WALL: Text("wall"),
    Tile.FLOOR: Text("floor"),
    Tile.START: Text("start"),
    Tile.EXIT: Text("exit"),
    Tile.TRAP: Text("trap (cost 100)"),
    Tile.DARK: Text("dark (cost 2)"),
    Tile.SECRET: Text("secret (cost 0)"),
}


def name_tile(picture: Picture, tile: int) -> str:
    code = picture.maze.tiles[tile]
    if picture.is_carving:
        code = int(picture.board.codes.flat[tile])
    name = tr(TILE_NAMES[Tile(code if code < len(Tile) else 1)])
    if picture.maze.shape.is_cell(tile):
        return f"{place(picture.maze, tile)} {name}"
    return f"{name} {tr(whereabouts(picture.maze, tile))}"


def describe_tile(picture: Picture, tile: int) -> str:
    """Its name and, in a best-first search, all that the search knows about it."""
    lines = [name_tile(picture, tile)]
    is_searching = (
        isinstance(picture, RunPicture)
        and picture.playhead.position
        and picture.playhead.run.ranking
    )
    if (
        is_searching
        and isinstance(picture, RunPicture)
        and (reached := picture.playhead.heap.reached(tile))
    ):
        position = reached.position
        lines.append(f"c {position.c} + h {position.h} = {position.c + position.h}")
        lines.append(
            f"φ = x + y·N + c·N² + h·N³ = {position.phi()}, N = 2¹⁶"
            if position.has_phi
            else tr("No φ: c or h is past 65535")
        )
        if reached.came_from is not None:
            lines.append(tr("Reached from {tile}", tile=place(picture.maze, reached.came_from)))
    return "\n".join(lines)
