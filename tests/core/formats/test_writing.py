"""What we write has its exact form, and reads back equal."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import OptionError
from core.formats import STYLES, draw_path, read_text, write_maze, write_solution
from core.maze import Maze
from core.shapes import Tiles
from tests.core.formats.oracle import maze_of, sample

ROOM = maze_of("5\n5\n#####\n#  ^#\n# D #\n#S  #\n#####\n")
COIL = np.array(
    [
        ROOM.index(*xy)
        for xy in [(2, 2), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (2, 1), (1, 1)]
    ]
)


@st.composite
def mazes_with_walks(draw):
    width, height = draw(st.integers(1, 12)), draw(st.integers(1, 12))
    palette = draw(st.lists(st.sampled_from([0, 1, 3, 4, 5, 6]), min_size=1, max_size=4))
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    grid = random.choice(palette, (height, width))
    if draw(st.booleans()):
        grid[[0, -1]] = grid[:, [0, -1]] = 0
    for row in draw(st.lists(st.integers(0, height - 1), max_size=2)):
        grid[row] = draw(st.sampled_from([0, 1, 6]))
    if draw(st.booleans()):
        grid.flat[random.integers(grid.size)] = 2
    maze = Maze.from_grid(grid)
    walk = random.permutation(np.flatnonzero(grid))[: draw(st.integers(0, 1))].tolist()
    while walk:
        steps = maze.openings.neighbours(walk[-1])
        if not (steps := [tile for tile in steps if tile not in walk]):
            break
        walk.append(int(random.choice(steps)))
    return maze, np.array(walk, np.int32)


@settings(derandomize=True, deadline=None, max_examples=600)
@given(mazes_with_walks())
def test_whatever_is_written_reads_back_equal(maze_and_walk):
    maze, walk = maze_and_walk
    reading = read_text(write_maze(maze))
    assert (reading.maze, reading.notes, reading.rewritable) == (maze, (), True)
    for style in STYLES:
        reading = read_text(write_solution(maze, walk, style))
        assert (reading.maze, reading.rewritable) == (maze, False)
        assert ["opens as its blank maze" in str(note) for note in reading.notes] == [True]


@pytest.mark.parametrize("size", [(1, 1), (8192, 1), (1, 8192), (101, 110), (11, 10)])
@pytest.mark.parametrize("code", [0, 1, 3, 6])
def test_uniform_mazes_read_back_equal(size, code):
    maze = Maze.from_grid(np.full(size, code))
    assert maze_of(write_maze(maze)) == maze
    assert maze_of(write_solution(maze, np.array([]), "unicode")) == maze


def test_a_solution_is_not_taken_for_a_maze_with_its_sizes_swapped():
    maze = Maze(Tiles(2, 1), bytes([2, 1]))
    assert maze_of(write_solution(maze, np.array([]), "plus")) == maze


def test_the_native_form_is_exact():
    assert write_maze(maze_of(sample("a-b.txt"))) == sample("native.txt")


def test_plus_style():
    assert draw_path(ROOM, COIL, "plus") == "#####\n#+++#\n#+D+#\n#S++#\n#####\n"


@pytest.mark.parametrize("path", [COIL, COIL[::-1], COIL.astype(np.uint32)])
def test_each_corner_joins_the_sides_that_the_path_uses(path):
    assert draw_path(ROOM, path, "unicode") == "█████\n█╭─╮█\n█╰D│█\n█S─╯█\n█████\n"


def test_a_path_in_a_single_column_is_vertical():
    assert draw_path(Maze(Tiles(1, 3), bytes([2, 1, 3])), np.arange(3), "unicode") == "S\n│\nD\n"


def test_a_solution_is_the_blank_maze_then_the_drawn_one():
    expected = write_maze(ROOM) + "\n" + draw_path(ROOM, COIL, "plus")
    assert write_solution(ROOM, COIL, "plus") == expected


def test_an_unknown_style_is_refused():
    with pytest.raises(OptionError, match="dots"):
        draw_path(ROOM, COIL, "dots")
