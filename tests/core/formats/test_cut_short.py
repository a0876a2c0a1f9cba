"""A saved maze that was cut short is refused, or else opens as the same maze."""

import numpy as np
import pytest

from core.counting import by_tiles
from core.errors import LabyrintheError
from core.formats import read_text, write_maze
from core.runs import generate
from core.shapes import SHAPES
from tests.core.oracle import CASES, random_maze


def misread_prefixes(text):
    whole, misread = read_text(text).maze, []
    for length in range(len(text)):
        try:
            if read_text(text[:length]).maze != whole:
                misread.append(text[:length])
        except LabyrintheError:
            pass
    return misread


def with_terrain(maze, seed):
    costs = np.random.default_rng(seed).choice([1, 7, 25, 100], len(maze.tiles))
    return by_tiles(maze).with_costs(costs)


def in_version_2(maze):
    return write_maze(maze).replace("maze 3", "maze 2").removesuffix("\nend\n")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("seed", range(3))
def test_no_prefix_of_a_generated_maze_opens_as_another(shape, seed):
    maze = generate("kruskal", 2 + seed % 2, 2 + seed % 2, seed, shape=shape)
    assert misread_prefixes(write_maze(maze)) == []
    assert misread_prefixes(write_maze(with_terrain(maze, seed))) == []
    assert misread_prefixes(in_version_2(with_terrain(maze, seed))) == []


@pytest.mark.parametrize("seed", range(6))
def test_no_prefix_of_open_ground_opens_as_another(seed):
    assert misread_prefixes(write_maze(random_maze(seed))) == []
    maze = random_maze(seed).with_rule(("8", "8-cut")[seed % 2])
    assert misread_prefixes(write_maze(maze)) == []
    assert misread_prefixes(write_maze(with_terrain(maze, seed))) == []


def test_version_2_with_diagonals_is_misread_only_where_it_is_a_whole_file_with_no_terrain():
    text = (CASES / "saved" / "maze-2.txt").read_text()
    whole_file = in_version_2(read_text(text).maze.with_costs(1))
    assert misread_prefixes(text) == [whole_file.rstrip(), whole_file]
