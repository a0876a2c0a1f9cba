"""Every row of the tables of expected results."""

import os
from pathlib import Path

import pytest

from core.errors import FormatError, IncompleteMazeError, SizeError
from core.formats import read_file
from core.formats.text_reader import TextQuestion
from tests.core.formats.oracle import CASES, best_cost, table

CORPUS = os.environ.get("LABYRINTHE_CORPUS")
ERRORS = {
    "bad-two-starts.txt": (FormatError, "Line 6, column 2.*line 4, column 2"),
    "bad-short.txt": (FormatError, "9 announced, 6 found"),
    "bad-character.txt": (FormatError, r"Line 6, column 2: “\?”"),
    "bad-huge-header.txt": (SizeError, "limit of 8192"),
    "bad-no-exit.txt": (IncompleteMazeError, "no exit"),
}


@pytest.mark.parametrize("row", table(CASES), ids=lambda row: row["file"])
def test_case(row):
    path = CASES / row["file"]
    if row["cost"] == "error":
        error, message = ERRORS[row["file"]]
        with pytest.raises(error, match=message):
            read_file(path).maze.require_ends()
    else:
        maze = read_file(path).maze
        assert (maze.width, maze.height, best_cost(maze)) == (13, 9, row["cost"])


@pytest.mark.parametrize("row", table(CASES.parent / "misread"), ids=lambda row: row["file"])
def test_a_file_that_was_misread_is_read_or_guessed_right(row):
    try:
        maze = read_file(CASES.parent / "misread" / row["file"]).maze
    except TextQuestion as question:
        maze = question.guess.loaded.maze
    if ends := [tuple(map(int, end.split(","))) for end in row["options"].split()[1::2]]:
        maze = maze.with_ends(ends[0], ends[1:])
    assert (f"{maze.width}x{maze.height}", best_cost(maze)) == (row["tiles"], row["cost"])


@pytest.mark.skipif(not CORPUS, reason="LABYRINTHE_CORPUS is not set")
@pytest.mark.parametrize(
    "row", table(Path(CORPUS)) if CORPUS else [{"file": "none"}], ids=lambda row: row["file"]
)
def test_corpus(row):
    reading = read_file(Path(CORPUS) / row["file"])
    maze = reading.maze
    if row["start"]:
        start, exit_ = (tuple(map(int, row[end].split(","))) for end in ("start", "exit"))
        maze = maze.with_ends(start, [exit_])
    assert (maze.width, maze.height) == (int(row["width"]), int(row["height"]))
    assert best_cost(maze) == row["cost"]
    assert not reading.rewritable
