"""The formats that give cells and their walls: drawings, masks and lists."""

import numpy as np
import pytest

from core.errors import FormatError
from core.formats import Answers, read_text
from core.maze import Maze, Tile
from tests.core.formats.oracle import maze_of, sample

GAPS = maze_of(sample("gaps.txt"))
THIN = sample("thin-walls.txt")
HEX = sample("../imports/hex-masks.txt")
PYAMAZE = sample("../imports/pyamaze.csv")
UNDERSCORES = sample("../imports/underscores.txt")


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


@pytest.mark.parametrize("write", [as_num, lambda maze: as_drawing(maze, "o", 4)])
def test_a_centre_that_cannot_be_reached_is_not_the_goal(write):
    grid = Maze.blank(33, 33).grid.copy()
    grid[::2, ::2] = grid[10] = 0
    reading = read_text(write(Maze.from_grid(grid)))
    assert reading.maze == Maze.from_grid(grid)
    assert "cannot be reached" in str(reading.notes[0])


def test_a_mark_in_a_cell_can_be_any_kind_of_tile():
    kinds = {"o": Tile.START, "x": Tile.EXIT, "t": Tile.TRAP, "w": Tile.WALL}
    drawing = "o---o---o---o---o\n| o   t   x   w |\no---o---o---o---o"
    assert maze_of(drawing, answers=Answers(kinds)) == maze_of("#########\n#D ^ S ##\n#########")


def test_a_pasted_underscore_drawing_may_have_lost_its_first_space():
    assert maze_of(UNDERSCORES.lstrip()) == maze_of(UNDERSCORES)


@pytest.mark.parametrize(
    "text",
    [
        "cell;N;S;E;W\n(1, 1);0;0;1;0\n(1, 2);0;0;0;1",
        'W,E,N,S,  cell  \n0,1,0,0,"(1, 1)"\n1,0,0,0,"(1, 2)"',
        ',cell,E,W,N,S,seen\n0,"(1, 1)",1,0,0,0,1\n1,"(1, 2)",0,1,0,0,0',
    ],
)
def test_the_columns_of_pyamaze_go_by_their_names(text):
    assert maze_of(text) == maze_of("#####\n#S D#\n#####")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (THIN.replace("|  |   ", "|   |  ", 1), "Line 2, column 5.*not in line"),
        (THIN.replace("|  |   ", "| ?|   ", 1), r"Line 2, column 3: “\?”"),
        (THIN.replace("|  |  |  |  |     |\n", ""), "Line 4.*cells is missing"),
        (UNDERSCORES.rstrip()[:-4], "Line 5.*cut short"),
        (THIN[:-20], "Line 8.*walls is missing"),
        (as_num(GAPS).replace("2 1 ", "2 0 "), r"Line 10.*\(2, 0\) is given twice"),
        (HEX.replace("C56D", "C56G"), "Line 4, column 4: “G”"),
        (HEX.replace("AEAC", "AEAD"), r"Line 2, column 4.*\(3, 2\) disagree"),
        (HEX.replace("AEAC52", "AEAC5"), "Line 3.*5 instead of 6"),
        (HEX.replace("5,3", "6,3"), r"Line 7.*\(6, 3\) is outside"),
        (HEX.replace("5,3", "0,0"), "Line 7.*two different cells"),
        (PYAMAZE.replace('(2, 1)",0,0,1', '(2, 1)",0,0,0'), r"Line 2.*\(2, 1\) disagree"),
        (PYAMAZE.replace('(2, 1)",0', '(2, 1)",2'), "Line 3.*0 or 1"),
        (PYAMAZE.replace('"(2, 1)",0,0,1,1\n', ""), r"\(2, 1\) is missing"),
        (UNDERSCORES.replace("| |_| ", "||_ | "), "Line 4, column 2.*not between"),
        (as_num(GAPS)[:-12], r"\(5, 3\) is missing"),
        (as_num(GAPS).replace("0 0 1 0", "0 0 0 0"), "Line 2.*disagree"),
        (as_num(GAPS).replace("0 0 1 0", "0 0 2 0", 1), "Line 1.*X Y N E S W"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(FormatError, match=message):
        read_text(text)
