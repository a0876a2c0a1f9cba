"""Our file for mazes with diagonal moves or terrain."""

from math import sqrt

import numpy as np
import pytest

from core.counting import by_cells, by_tiles
from core.errors import LabyrintheError
from core.formats import read_text, sources, write_maze, write_solution
from core.formats.pictures import embedded_maze
from core.maze import MAX_COST, Maze
from core.runs import generate, solve
from core.shapes import MAX_SIDE, SHAPES
from tests.core.oracle import CASES, drawn, random_maze

SAMPLE = (CASES / "saved" / "maze-2.txt").read_text()
SAMPLE_3 = (CASES / "saved" / "maze-3.txt").read_text()


@pytest.mark.parametrize("text", [SAMPLE, SAMPLE_3], ids=["version 2", "version 3"])
def test_each_sample_opens_and_is_written_back_in_version_3(text):
    reading = read_text(text)
    assert reading.rewritable
    assert write_maze(reading.maze) == SAMPLE_3
    assert solve(reading.maze).cost == pytest.approx(5 + 3 * sqrt(2))


def test_the_largest_maze_with_terrain_is_within_the_limits_of_its_readers():
    sample = Maze.blank(256, 256).with_costs(np.full((256, 256), MAX_COST))
    largest = len(write_maze(sample)) * (MAX_SIDE / 256) ** 2
    assert largest < min(sources.MAX_MEGABYTES * 10**6, embedded_maze._MAX_BYTES)


def test_mazes_and_solutions_come_back_whole():
    mazes = [random_maze(seed).with_rule(("8", "8-cut", "4")[seed % 3]) for seed in range(30)]
    mazes += [by_cells(generate("kruskal", 3, 3, 1, shape=shape)) for shape in SHAPES]
    for seed, plain in enumerate(mazes):
        maze = plain.with_costs(np.random.default_rng(seed).integers(0, 101, len(plain.tiles)))
        assert read_text(write_maze(maze)).maze == by_tiles(maze)
        if len(path := solve(maze).path):
            reading = read_text(write_solution(maze, path, "plus"))
            assert reading.maze == by_tiles(maze)
            assert set(path) <= set(reading.path)


def test_the_course_format_is_kept_where_it_holds_the_maze():
    maze = drawn("D^S")
    assert write_maze(maze.with_costs(5).with_costs(1)) == "3\n1\nD^S\n"
    assert write_maze(maze.with_rule("8")).startswith("labyrinthe maze 3\n")


@pytest.mark.parametrize("text", [SAMPLE, SAMPLE_3], ids=["version 2", "version 3"])
def test_it_may_be_untidy(text):
    untidy = "\n\n" + text.upper().replace("\n", " \r\n\r\n").replace("   ", "\t")
    assert read_text(untidy).maze == read_text(SAMPLE).maze


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("8-cut", "6", "Line 4.*8-cut"),
        ("  3   0", "  3 101", "Line 12.*0 to 100"),
        ("  3   0", "  3", "Line 12.*5 costs"),
        ("100   1   1   2   4\n", "", "costs have 2 lines"),
        ("100", " 50", "costs 100, and the table gives it 50"),
        ("\n.....", "\n..?..", "Line 7"),
        ("\n.....", "\n....", "Line 7"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(LabyrintheError, match=cause):
        read_text(SAMPLE.replace(old, new))
