"""What is asked about, what the answers do, and what is refused as something else."""

import pytest

from core.formats import Answers, LessonFileError, ProgramFileError, Question, read_file, read_text
from core.formats.reader_types import NotAMazeError
from core.maze import Tile
from tests.core.formats.oracle import CASES, maze_of, sample

NATIVE, BARE = sample("native.txt"), sample("native-no-header.txt")
MAZE = maze_of(NATIVE)


def guess_of(text, **answers):
    with pytest.raises(Question) as caught:
        read_text(text, answers=Answers(**answers))
    return caught.value.guess


def test_a_question_lists_each_symbol_with_its_count_and_its_best_guess():
    assert guess_of(sample("../imports/letters.txt")).symbols == [
        ("m", 70, Tile.WALL, True),
        ("c", 45, Tile.FLOOR, True),
        ("A", 1, Tile.EXIT, True),
        ("D", 1, Tile.START, False),
    ]


@pytest.mark.parametrize("symbol", "^~=")
def test_special_tiles_belong_to_the_course_notation_alone(symbol):
    assert maze_of(f"#####\n#D{symbol}S#\n#####").grid[1, 2] >= Tile.TRAP
    for other in f"#####\n#S{symbol}E#\n#####", f"XXXXX\nXD{symbol}SX\nXXXXX":
        assert guess_of(other).loaded.maze == maze_of("#####\n#D S#\n#####")


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        (BARE.replace("#", "W").replace("D", "@").replace("S", "E"), {"W": Tile.WALL}),
        (BARE.replace("#", "X").replace("D", "x").replace("S", "E"), {}),
        (sample("codes.txt").replace("0", "*"), {"*": Tile.WALL}),
    ],
)
def test_a_usual_meaning_is_not_assumed_against_the_evidence(text, symbols):
    assert guess_of(text, symbols=symbols).loaded.maze == MAZE


def test_all_the_pieces_of_a_box_drawing_are_guessed_to_be_walls():
    guess = guess_of("╔═══╦═╗\n║S  ║E║\n║ ║   ║\n╚═╩═══╝\n")
    assert guess.loaded.maze == maze_of("#######\n#D  #S#\n# #   #\n#######")


def test_a_given_symbol_stands_for_its_other_case_only_in_its_absence():
    answers = Answers({"w": Tile.WALL})
    assert maze_of(BARE.replace("#", "W"), answers=answers) == MAZE
    answers = Answers({"x": Tile.EXIT})
    assert maze_of(BARE.replace("#", "X").replace("S", "x"), answers=answers) == MAZE


@pytest.mark.parametrize("between", ["\n", "\nThe next one\n"])
def test_the_lines_choose_among_several_mazes(between):
    text = BARE + between + "#####\n#D S#\n#####\n"
    guess, last = guess_of(text), text.count("\n")
    assert (guess.span, guess.loaded.maze) == ((1, 9), MAZE)
    assert maze_of(text, answers=Answers(lines=(last - 2, last))).height == 3


@pytest.mark.parametrize("answers", [Answers({"S": Tile.TRAP}), Answers(lines=(3, 11))])
def test_a_file_that_was_read_with_answers_is_not_saved_over(answers):
    assert not read_text(NATIVE, answers=answers).rewritable


def test_a_preview_can_be_asked_of_a_file_that_leaves_no_doubt():
    guess = guess_of(NATIVE, preview=True)
    assert (guess.doubts, guess.span, guess.loaded.maze) == ([], (3, 11), MAZE)


def test_the_strokes_of_a_solution_are_kept():
    assert read_text(NATIVE).strokes is None
    reading = read_text("█████\n█D╮ █\n█ ╰S█\n█████")
    assert reading.strokes.reshape(4, 5)[1:3, 2].tolist() == [0b0011, 0b1100]
    reading = read_file(CASES.parent / "solutions" / "through-a-wall.txt")
    wall = reading.maze.index(1, 2)
    assert (reading.maze.tiles[wall], reading.strokes[wall]) == (Tile.WALL, 15)


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ('<?xml version="1.0"?>\n<svg>\n<line x1="0"/>\n</svg>', NotAMazeError, "SVG"),
        ("<!DOCTYPE html>\n<pre>\n" + BARE, NotAMazeError, "web page"),
        ("import sys\n\ndef main():\n    print('#')\n", NotAMazeError, "source code"),
        ("#include <stdio.h>\nint main() {\n  return 0;\n}\n", NotAMazeError, "source code"),
        ("0 1\n1 2\n2 3\n3 7\n0 4\n", NotAMazeError, "edges"),
        ("source,target\n1,2\n2,3\n3,9\n4,9\n", NotAMazeError, "edges"),
        ("6 5\n0 1 4\n1 2 9\n2 3 1\n3 5 2\n0 4 12\n", NotAMazeError, "edges"),
        ("A -> B\nB -> C\nC -> D\n", NotAMazeError, "edges"),
        ("(0,0) (0,1)\n(0,1) (1,1)\n(1,1) (1,2)\n", NotAMazeError, "edges"),
        ("graph G {\n  a -- b;\n}", NotAMazeError, "edges"),
        ("\ufefflabyrinthe lesson 1\n" + NATIVE, LessonFileError, "lesson"),
        (f'M = """\n{BARE}"""\ndef resoud(maze):\n    pass\n', ProgramFileError, "program"),
    ],
    ids=range(12),
)
def test_what_is_plainly_something_else_is_refused_as_that(text, error, message):
    with pytest.raises(error, match=f"^text: This is .*{message}"):
        read_text(text)


def test_a_matrix_with_a_little_code_round_it_still_opens():
    rows = ",\n".join(str(row) for row in MAZE.grid[::-1].tolist())
    assert maze_of(f"import numpy as np\nmaze = np.array([{rows}])\nprint(maze)\n") == MAZE
