"""What the shared painting code puts in an image."""

import numpy as np
import pytest
from PySide6.QtGui import QColor

from app.canvas.picture import Picture
from app.canvas.projection import snapped
from app.widgets.palette import LIGHT
from core.catalogue import GENERATORS, SOLVERS
from core.counting import as_drawn
from core.formats import read_file
from core.maze import Tile
from core.runs import Carving, Recipe, Solving, generate
from core.steps import Event
from tests.app.canvas.rendering import centre, count_blue, finished, render
from tests.app.user import MAZES, count

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("block_walls", [False, True])
@pytest.mark.parametrize("scale", [3, 4.5, 8.3, 21.7])
def test_tiles_are_crisp_and_in_their_place(scale, block_walls):
    maze = generate("prim", 9, 7, 3)
    maze = maze.with_tiles([maze.start, *maze.exits], Tile.FLOOR)
    image = render(Picture(as_drawn(maze, block_walls)), scale)
    # Only the corners are smoothed: a line through the middles of tiles meets no other colour.
    xs, ys = ((np.arange(side) + 0.5) * scale for side in (maze.width, maze.height))
    for lines in image[ys[1::2].astype(int)], image[:, xs[1::2].astype(int)]:
        assert count(lines, LIGHT.wall) + count(lines, LIGHT.floor) == lines.size // 3
    for tile, code in enumerate(maze.tiles):
        assert count(centre(image, maze, tile, scale), LIGHT.wall) == (code == Tile.WALL)


@pytest.mark.parametrize("zoom", [0.23, 0.47, 0.51, 0.97, 1.03, 1.27, 1.9])
def test_from_afar_there_is_no_moire(zoom):
    picture = Picture(as_drawn(generate("kruskal", 300, 300, 1)))
    columns = render(picture, snapped(zoom))[20:-20, 20:-20, 1].mean(axis=0)
    bands = np.convolve(columns, np.ones(6) / 6, "valid")
    assert bands.std() < 4


def test_from_afar_the_path_is_unbroken():
    maze = generate("kruskal", 300, 300, 1)
    picture = finished(Solving(as_drawn(maze), SOLVERS.choose("astar")))
    is_red = (render(picture, 0.3) == QColor(LIGHT.path).getRgb()[:3]).all(axis=-1)
    for tile in picture.playhead.outcome.path[150:-150]:
        y, x = divmod(tile, maze.width)
        row, column = int((maze.height - y) * 0.3), int(x * 0.3)
        assert is_red[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2].any()


def test_glyphs_stay_visible_under_the_blue_and_the_red():
    maze = read_file(MAZES / "traps-and-secret.txt").maze
    for name, colour in ("astar", LIGHT.secret), ("breadth-first", LIGHT.trap):
        picture = finished(Solving(maze, SOLVERS.choose(name)))
        image = render(picture, 30)
        specials = [tile for tile in picture.playhead.outcome.path if maze.tiles[tile] > Tile.EXIT]
        assert specials and all(count(centre(image, maze, tile, 30), colour) for tile in specials)


def test_cells_share_a_colour_when_they_share_a_set():
    picture = finished(Carving(Recipe(GENERATORS.choose("kruskal"), 8, 8, 2), cells=True))
    merges = np.flatnonzero(picture.playhead.trace.events == Event.MERGE)
    picture.playhead.seek(int(merges[40]) + 1)
    image, maze = render(picture, 20)[13:], picture.maze  # to look below the marker
    colours = {tuple(centre(image, maze, maze.index(x, y), 20)) for x in range(8) for y in range(8)}
    sets = set(picture.playhead.sets.roots(picture.playhead.trace.tiles[merges[:41]]).tolist())
    assert len(colours) >= len(sets) > 5  # a cell on its own is still rock
    for wall in picture.playhead.trace.tiles[merges[:40] - 1]:
        stride = 1 if wall // maze.width % 2 else maze.width
        assert np.array_equal(
            centre(image, maze, wall - stride, 20), centre(image, maze, wall + stride, 20)
        )


def test_numbers_appear_only_when_zoomed_in():
    picture = finished(
        Solving(as_drawn(read_file(MAZES / "lab1.txt").maze), SOLVERS.choose("astar"))
    )

    def dark_pixels_in_a_cell(scale):
        top = int((picture.maze.height - 8.2) * scale)
        cell = render(picture, scale)[
            top : top + int(1.4 * scale), int(0.8 * scale) : int(2.2 * scale)
        ]
        return int((cell.sum(axis=-1) < 250).sum())

    assert dark_pixels_in_a_cell(15) == 0
    assert dark_pixels_in_a_cell(50) > 50


def stopped_at(maze, event, tile):
    picture = finished(Solving(maze, SOLVERS.choose("dijkstra")))
    trace = picture.playhead.trace
    picture.playhead.seek(int(np.argmax((trace.events == event) & (trace.tiles == tile))) + 1)
    return picture


@pytest.mark.parametrize("vectors", [False, True])
@pytest.mark.parametrize("kind", [Tile.FLOOR, Tile.EXIT, Tile.TRAP, Tile.DARK, Tile.SECRET])
def test_a_waiting_place_shows_amber_and_no_blue_whatever_its_tile(kind, vectors):
    maze = as_drawn(generate("prim", 3, 1, 1))
    middle = maze.start + 2
    picture = stopped_at(maze.with_tiles([middle], kind), Event.OPEN, middle)
    image = render(picture, 40, vectors=vectors)[:, 100:180]  # with the gaps on both sides
    assert count(image, LIGHT.open) > 100
    assert count_blue(image[:, 1:10]) == 0
