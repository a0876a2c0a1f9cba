"""Thin-wall drawings and micromouse `.num` files: two ways to give cells and their walls."""

import numpy as np
import pytest

from core.errors import FormatError
from core.formats import read_text
from core.maze import Maze
from tests.core.formats.oracle import maze_of, sample

GAPS = maze_of(sample("gaps.txt"))
THIN = sample("thin-walls.txt")


def as_drawing(maze, post, pitch):
    def symbols(x, y):
        is_wall = maze.grid[y, x] == 0
        if x % 2:
            return ("-" if is_wall else " ") * (pitch - 1)
        return post if y % 2 == 0 else "|" if is_wall else " "

    rows = ("".join(symbols(x, y) for x in range(maze.width)) for y in range(maze.height))
    return "\n".join(reversed([row.rstrip() for row in rows]))


def as_num(maze):
    walls = (maze.grid == 0).astype(int)
    return "".join(
        f"{x // 2} {y // 2} {walls[y + 1, x]} {walls[y, x + 1]} "
        f"{walls[y - 1, x]} {walls[y, x - 1]}\n"
        for x in range(1, maze.width, 2)
        for y in range(1, maze.height, 2)
    )


@pytest.mark.parametrize("post", "+o")
@pytest.mark.parametrize("pitch", [2, 3, 4, 6])
def test_any_post_and_cell_width(post, pitch):
    assert maze_of(as_drawing(GAPS, post, pitch)) == GAPS


@pytest.mark.parametrize("text", [THIN, as_num(GAPS)], ids=["drawing", "num"])
def test_titles_indentation_and_empty_rows_change_nothing(text):
    assert maze_of("Contest of 2024\n-------\n  " + text.replace("\n", "\r\n\r\n  ")) == GAPS


def test_a_row_of_cells_with_no_wall_is_a_blank_line():
    assert maze_of("+--+--+\n\n+--+--+") == maze_of("#####\nD   S\n#####")


def test_several_goals():
    drawing = "o---o---o---o\n| G | S   G |\no---o---o---o"
    assert maze_of(drawing) == maze_of("#######\n#S#D S#\n#######")


@pytest.mark.parametrize("write", [as_num, lambda maze: as_drawing(maze, "o", 4)])
def test_only_a_closed_16_by_16_maze_gets_the_contest_ends(write):
    def arena(side):
        grid = Maze.blank(side, side).grid.copy()
        grid[::2, ::2] = 0
        return Maze.from_grid(grid)

    reading = read_text(write(arena(33)))
    assert reading.maze == arena(33).with_ends((1, 1), [(15, 15), (15, 17), (17, 15), (17, 17)])
    assert "micromouse" in str(reading.notes[0])
    assert np.array_equal(maze_of(write(arena(17))).grid, arena(17).grid)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (THIN.replace("|  |   ", "|   |  ", 1), "Line 2, column 5.*not in line"),
        (THIN.replace("|  |   ", "| ?|   ", 1), r"Line 2, column 3: “\?”"),
        (THIN.replace("|  |  |  |  |     |\n", ""), "Line 4.*cells is missing"),
        (THIN[:-20], "Line 8.*walls is missing"),
        (as_num(GAPS).replace("2 1 ", "2 0 "), r"Line 10.*\(2, 0\) is given twice"),
        (as_num(GAPS)[:-12], r"\(5, 3\) is missing"),
        (as_num(GAPS).replace("0 0 1 0", "0 0 0 0"), "Line 2.*disagree"),
        (as_num(GAPS).replace("0 0 1 0", "0 0 2 0", 1), "Line 1.*X Y N E S W"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(FormatError, match=message):
        read_text(text)
