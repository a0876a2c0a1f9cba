"""Matrices of digits."""

import io
import json

import numpy as np
import pytest

from core.errors import FormatError
from core.formats import Question, read_text
from tests.core.formats.oracle import maze_of, sample, wall_is

GAPS = maze_of(sample("gaps.txt"))
ONES = (GAPS.grid[::-1] == 0).astype(int)


def saved(matrix, **options):
    text = io.StringIO()
    np.savetxt(text, matrix, **{"fmt": "%d", **options})
    return text.getvalue()


FORMS = {
    "spaces": saved,
    "nothing": lambda matrix: saved(matrix, delimiter=""),
    "tabs": lambda matrix: saved(matrix, delimiter="\t"),
    "comma and space": lambda matrix: saved(matrix, delimiter=", "),
    "quoted": lambda matrix: saved(matrix, fmt='"%d"', delimiter=","),
    "floats": lambda matrix: saved(matrix, fmt="%.18e"),
    "decimal commas": lambda matrix: saved(matrix, fmt="%d,0", delimiter=";"),
    "numpy": str,
    "exponents": lambda matrix: saved(matrix, fmt="%.0E"),
    "wrapped": lambda matrix: np.array2string(matrix, max_line_width=16),
    "numpy repr": repr,
    "json": lambda matrix: json.dumps(matrix.tolist()),
    "python": lambda matrix: (
        "maze = [\n" + "".join(f"    {row},\n" for row in matrix.tolist()) + "]"
    ),
    "title": lambda matrix: "Maze 1;;\n;;\n" + saved(matrix, delimiter=";"),
    "width and height": lambda matrix: "13\n9\n" + saved(matrix, delimiter=""),
    "size and json": lambda matrix: "13 9\n" + json.dumps(matrix.tolist()),
    "rows and columns": lambda matrix: "9 13\n" + saved(matrix),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("wall", [0, 1])
def test_the_frame_shows_the_wall_in_any_form(form, wall):
    reading = read_text(FORMS[form](ONES if wall else 1 - ONES))
    assert reading.maze == GAPS
    assert str(reading.notes[0]) == f"The digit {wall} was read as the wall."


def test_our_codes():
    assert maze_of(sample("codes.txt")) == maze_of(sample("native.txt"))
    assert maze_of("2 1 4\n0 5 6\n0 0 3") == maze_of("3 3\nD ^\n#~=\n##S")


def test_letters_may_mark_the_ends():
    assert maze_of("1 1 1 1 1\n1 S 0 E 1\n1 1 1 1 1") == maze_of("#####\n#D S#\n#####")


OBSTACLES = saved(np.pad(np.eye(4), 1))


@pytest.mark.parametrize(
    "text", ["0 1 0\n0 0 1\n1 0 0", "1 1 1 1 1\n1 2 0 3 1\n1 1 1 1 1", OBSTACLES]
)
def test_walls_that_nothing_shows_are_asked_for(text):
    with pytest.raises(Question, match=r"^text: "):
        read_text(text)
    digits = np.loadtxt(io.StringIO(text))[::-1]
    for wall in 0, 1:
        assert np.array_equal(maze_of(text, answers=wall_is(wall)).grid == 0, digits == wall)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0, 0, 0\n0, 7, 0\n0, 0, 0", "Line 2, column 4: “7”"),
        ("0 ? 0\n0 1 0\n0 0 0", r"Line 1, column 3: “\?”"),
        ("0 0 0\n0 10\n0 0 0", "Line 2.*2 instead of 3"),
        ("0 0 0\n0 1\n0 0 0", "Line 2.*2 instead of 3"),
        ("4 4\n1111\n1S01\n10E\n1111", "Line 4.*3 instead of 4"),
        ("0,0,0\n0,,0\n0,0,0", "Line 2, column 2.*empty"),
        ("0,NaN,0,0\n0,1,1,0\n0,0,0,0", "Line 1, column 3: “NaN”"),
        ("0 2 0\n0 1 0\n0 2 3", "Line 3, column 3.*line 1, column 3"),
        ("3 4\n0 0 0\n0 1 0\n0 0 0", "4 announced, 3 found"),
        ("0,1,2,3,4\n0,0,0,0,0\n0,1,1,1,0\n0,0,0,0,0", "column numbers"),
        ("0,1,2,3\n1,1,1,1\n1,0,0,1\n1,1,1,1", "column numbers"),
        ("0,1,0,1\n1,1,0,1\n2,1,0,1\n3,1,0,1", "row or column numbers"),
        (saved(np.column_stack([range(1, 14), ONES.T])), "row or column numbers"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(FormatError, match=message):
        read_text(text)
