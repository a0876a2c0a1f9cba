"""Strokes on every shape, with no window."""

from random import Random

import numpy as np
import pytest

from app.pages.editor.document import Document, MazeOrigin
from app.pages.editor.pens import Pen
from core.counting import as_drawn
from core.maze import Maze, Tile
from core.shapes.outline import figure
from tests.app.canvas.rendering import SHAPES, maze_of

TOOLS = Tile.WALL, Tile.WALL, Tile.WALL, Tile.START, Tile.EXIT, Tile.TRAP


@pytest.fixture
def document(qapp):
    return Document(None)


def stroke(document, kind, points, **options):
    pen = Pen(document.drawn, kind, points[0], **options)
    for point in points:
        document.draw(pen.move_to(document.drawn, point))
    document.draw(pen.lift(document.drawn))
    document.end_stroke()


def middle(maze, tile):
    return complex(*(each[0] for each in maze.shape.centres(np.array([tile]))))


@pytest.mark.parametrize("block_walls", [False, True])
@pytest.mark.parametrize("scale", [3, 6, 25])
@pytest.mark.parametrize("y", [10.5, 11, 11.5])
def test_a_wobbly_line_is_one_straight_wall(document, block_walls, scale, y):
    document.set_block_walls(block_walls)
    document.load(blank := Maze.blank(41, 21), MazeOrigin())
    random = Random(1)
    points = [complex(x, y + random.uniform(-3, 3) / scale) for x in np.arange(4.5, 36.6, 0.5)]
    stroke(document, Tile.WALL, points, wobble=7 / scale)
    ys, xs = np.nonzero(document.maze.grid != blank.grid)
    assert len(set(ys)) == 1 and len(xs) == np.ptp(xs) + 1 >= 31


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("outline", [None, figure("heart")])
def test_no_stroke_loses_the_cells_and_all_can_be_undone(document, shape, outline):
    document.load(maze := maze_of(shape, outline=outline, size=12), MazeOrigin())
    random, (width, height), saved = Random(2), maze.shape.extent, document.maze
    for _ in range(120):
        points = [complex(random.uniform(-1, width + 1), random.uniform(-1, height + 1))]
        for _ in range(random.randrange(3)):
            points.append(points[-1] + complex(random.gauss(0, 2), random.gauss(0, 2)))
        stroke(document, random.choice(TOOLS), points, erases=random.random() < 0.4)
        assert document.drawn == as_drawn(document.maze) and document.drawn.shape == maze.shape
        assert document.maze.tiles.count(Tile.START) <= 1
    assert document.history.count() > 20
    document.history.setIndex(0)
    assert document.maze == saved


@pytest.mark.parametrize("shape", SHAPES)
def test_each_wall_is_aimed_at_erased_and_raised_by_a_click(document, shape):
    document.load(maze := maze_of(shape), MazeOrigin())
    for wall in np.flatnonzero(maze.shape.walls_between(maze.places) & ~maze.floor).tolist():
        point = middle(maze, wall)
        stroke(document, Tile.WALL, [point], erases=True)
        opened = document.drawn.floor & ~maze.floor & maze.shape.walls_between(maze.places)
        assert np.flatnonzero(opened).tolist() == [wall]
        assert Pen(document.drawn, Tile.WALL, point).aim(document.drawn) == [wall]
        stroke(document, Tile.WALL, [point])
        assert document.drawn == maze


@pytest.mark.parametrize("shape", SHAPES)
def test_a_fast_stroke_right_across_leaves_no_gap(document, shape):
    maze = maze_of(shape)
    document.load(
        maze.with_tiles(np.flatnonzero(maze.shape.walls_between(maze.places)), 1), MazeOrigin()
    )
    width, height = maze.shape.extent
    stroke(document, Tile.WALL, [complex(-3, height * 0.3), complex(width + 3, height * 0.6)])
    assert document.drawn.shape.regions(document.drawn.floor)[1] >= 2


def test_an_end_in_a_gap_of_the_frame_moves_and_closes_its_gap(document):
    blank = Maze.blank(9, 7)
    document.load(blank.with_tiles([blank.index(0, 3)], Tile.START), MazeOrigin())
    stroke(document, Tile.WALL, [0.5 + 0.5j, 0.5 + 6.5j])
    assert document.drawn.doors
    stroke(document, Tile.START, [5.5 + 3.5j])
    assert document.maze == blank.with_ends((5, 3))
