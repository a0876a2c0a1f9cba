"""Character grids as people type and save them."""

import numpy as np
import pytest

from core.errors import FormatError
from core.formats import STYLES, Answers, draw_path, read_text, write_solution
from core.maze import Tile
from tests.core.formats.oracle import maze_of, sample

NATIVE = sample("native.txt")
BARE = sample("native-no-header.txt")
DOTS = sample("dots-s-e.txt")
MAZE = maze_of(NATIVE)
PATH = np.array([MAZE.index(1, y) for y in (7, 6, 5, 4, 3)])


def each_line(text, change):
    return "".join(change(line) + "\n" for line in text.splitlines())


HABITS = {
    "CR": lambda text: text.replace("\n", "\r"),
    "doubled CR": lambda text: text.replace("\n", "\r\r\n"),
    "lower case": str.lower,
    "empty rows": lambda text: "\n\n" + text.replace("#\n", "#\n\n", 3) + "\n \n",
    "indented": lambda text: each_line(text, lambda line: "    " + line),
    "trailing blanks": lambda text: each_line(text, lambda line: line + " \t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "title": lambda text: "Niveau 2, très dur\n\n" + text,
    "comment": lambda text: "# A maze\n" + text,
    "underlined title": lambda text: "My first maze\n=============\n" + text,
    "indented by a tab": lambda text: each_line(text, lambda line: "\t" + line),
    "indented by one": lambda text: each_line(text, lambda line: " " + line),
    "title made of marks": lambda text: "Sage\n" + text,
    "wavy underline": lambda text: "My first maze\n~~~~\n" + text,
    "rules": lambda text: f"{'=' * 13}\n{text}{'=' * 13}\n",
    "long and short rules below": lambda text: f"{text}\n{'~' * 30}\n───\nThe end\n",
    "title between walls": lambda text: "### Maze ###\n" + text,
    "remark below": lambda text: text + "\nGood luck!\n",
    "cost below": lambda text: text + "\n16\n",
    "code fence": lambda text: f"```\n{text}```\n",
}


GRIDS = {
    "native": NATIVE,
    "bare": BARE,
    "dots": DOTS,
    "semicolons": each_line(BARE, ";".join),
    "tabs": each_line(BARE, "\t".join),
    "commas": each_line(DOTS, ",".join),
    "spaced dots": each_line(DOTS, " ".join),
    "widely spaced dots": each_line(DOTS, "  ".join),
    "spaced spaces": each_line(BARE, " ".join),
    "spaced under a size": "13 9\n" + each_line(BARE, " ".join),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("grid", GRIDS)
def test_habits_of_typing_change_nothing(grid, habit):
    assert maze_of(HABITS[habit](GRIDS[grid])) == MAZE


@pytest.mark.parametrize("rule", ["=======", "~~~", "+++++++", "......."])
def test_a_rule_below_the_outer_wall_is_no_way_round(rule):
    grid = "#######\n# ### #\n#     #\n# ### #\n#S###E#\n"
    assert maze_of(grid + rule) == maze_of(grid)


@pytest.mark.parametrize(
    "text", ["7 4\n#######\n#     #\n#D###S#\n=======", "#####\n#...#\n#S#E#\n#.###\n....."]
)
def test_a_last_row_of_one_symbol_stays_when_the_size_or_the_floor_says_so(text):
    assert maze_of(text).grid[0].all()


@pytest.mark.parametrize("header", ["13 9", "13x9", "13, 9", "9 13", "width: 13\nheight: 9"])
def test_headers(header):
    assert maze_of(f"{header}\n{BARE}") == MAZE


@pytest.mark.parametrize(
    ("text", "separator"), [(BARE, ";"), (BARE, "\t"), (DOTS, ","), (DOTS, " ")]
)
def test_separated_tiles(text, separator):
    reading = read_text(each_line(text, separator.join))
    assert (reading.maze, reading.rewritable) == (MAZE, False)


@pytest.mark.parametrize("style", STYLES)
def test_a_drawn_solution_opens_as_the_blank_maze(style):
    solution, drawn = write_solution(MAZE, PATH, style), draw_path(MAZE, PATH, style)
    for text in solution, drawn, f"{BARE}\n{drawn}", f"{NATIVE}\n13\n9\n{drawn}":
        reading = read_text(text)
        assert (reading.maze, reading.rewritable) == (MAZE, False)


@pytest.mark.parametrize(
    ("text", "rewritable"),
    [
        (NATIVE.lower().replace("\n", "\r\n"), True),
        (BARE, True),
        ("Title\n" + NATIVE, False),
        ("2024\n" + NATIVE, False),
        ("Title\n" + BARE, False),
        (NATIVE + "Remark\n", False),
        (NATIVE.replace("9\n", "9\nTitle\n"), False),
        (NATIVE.replace("#", "█"), False),
        (DOTS, False),
    ],
)
def test_only_a_file_that_would_lose_nothing_is_rewritable(text, rewritable):
    assert read_text(text).rewritable == rewritable


def test_stripped_spaces_are_floor_and_the_reading_says_so():
    reading = read_text("3\n4\n\nD#\n\n  S\n")
    assert reading.maze == maze_of("3\n4\n   \nD# \n   \n  S\n")
    assert "line 3" in str(reading.notes[0])


@pytest.mark.parametrize(
    ("row", "tiles", "note"),
    [
        ("#S E#", [2, 1, 3], "“S” was read as the start and “E” as the exit."),
        ("#GSG#", [3, 2, 3], "“S” was read as the start and “G” as the exit."),
        ("#. P#", [3, 1, 2], "“P” was read as the start and “.” as the exit."),
        ("#S D#", [3, 1, 2], "“D” was read as the start and “S” as the exit."),
        ("#S  #", [2, 1, 1], "“S” was read as the start."),
        ("#S S#", [3, 1, 3], "“S” was read as the exit."),
        ("#  E#", [1, 1, 3], "“E” was read as the exit."),
    ],
)
def test_the_other_marks_decide_what_s_is(row, tiles, note):
    reading = read_text(f"#####\n{row}\n#####\n")
    assert reading.maze.grid[1, 1:4].tolist() == tiles
    assert [str(note) for note in reading.notes] == [note]


def test_two_gaps_are_the_ends_except_in_a_native_file():
    maze = maze_of(sample("gaps.txt"))
    assert (maze.start, maze.exits.tolist()) == (maze.index(1, 8), [maze.index(11, 0)])
    assert maze_of("13\n9\n" + sample("gaps.txt")).start is None


def test_full_rows_of_spaces_are_floor_without_a_header():
    rows = "    \nD# S\n    \n"
    assert maze_of(rows) == maze_of("4\n3\n" + rows)


def test_spaces_inside_a_whole_wall_are_floor_even_beside_dots():
    assert maze_of("#########\n# S . E #\n#########") == maze_of("#########\n# D   S #\n#########")


def test_three_gaps_give_no_ends():
    maze = maze_of("# ###\n#    \n### #\n")
    assert (maze.start, maze.exits.size) == (None, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BARE.replace("###", "#?#", 1), r"Line 1, column 2: “\?”"),
        (BARE.replace("###", "#zz", 1), "Line 1, column 2: “z”"),
        (BARE.replace("S", "X"), "Line 8, column 12: “X”"),
        ("  #####\n  #D?S#\n  #####", "Line 2, column 5"),
        ("#;#;#\nD;?;S\n#;#;#", "Line 2, column 3"),
        (NATIVE.replace("D#", "D##"), "Line 4.*14 instead of 13"),
        (BARE.replace("D#", "D##"), "Line 2.*14 instead of 13"),
        (DOTS.replace("S#.", "S#"), "Line 2.*12 instead of 13"),
        (NATIVE.replace("13", "15"), "13 instead of 15"),
        (NATIVE.replace("#   #     # #", ""), "9 announced, 8 found"),
        (NATIVE.removesuffix("#############\n") + "\n", "9 announced, 8 found"),
        (NATIVE + "#############\n", "9 announced, 10 found"),
        ("13\n9\n", "9 announced, 0 found"),
        (NATIVE + "\n" + BARE.replace("D#", "D "), "Line 14, column 3.*other walls"),
        (sample("gaps.txt") + "\n#############\n#           #\n#############", "second maze"),
        ("D #\n\n  S\n", "Line 2 is empty"),
        ("S..#\n.#..\n...E\n====\n", "Line 4 may or may not be a row"),
        ("# # #\n" + sample("gaps.txt"), "Line 1 may or may not be a row"),
        ("# # # #\n# S.E #\n# # # #\n", "Line 2, column 3: “S.E” is more than one tile"),
        ("+—+—+\n|S    |\n+—+—+\n", "Line 1, column 2: “—”"),
        ("###\n" + GRIDS["spaced spaces"], "only keep the tiles apart"),
        ("#,zz,#\nS,.,E\n#,##,#\n", "Line 1, column 3: “zz” is more than one tile"),
        ("# zz# #\n# S E #\n# . . #\n# # # #\n", "Line 1, column 3: “zz#”"),
        ("Dear all,\nsee you at 5.\n", "not a maze"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(FormatError, match=f"^text: .*{message}"):
        read_text(text)


@pytest.mark.parametrize("text", [NATIVE, BARE, DOTS, sample("thin-walls.txt")])
def test_a_framed_maze_that_is_cut_short_in_its_last_row_is_refused(text):
    for lost in range(1, 12):
        for end in "", "\n":
            with pytest.raises(FormatError, match=r"cut short|instead of|missing|may or may not"):
                read_text(text.rstrip()[:-lost] + end)


@pytest.mark.parametrize("wall", "018")
@pytest.mark.parametrize("top", [" ######", "# #####", "#######"])
def test_a_wall_of_digits_is_no_size(wall, top):
    text = f"{top}\n    # #\n# # # #\n# #   #\n#####  \n"
    maze = maze_of(text.replace("#", wall), answers=Answers({wall: Tile.WALL}))
    assert maze.floor.tolist() == maze_of(f"7\n5\n{text}").floor.tolist()


def test_a_given_wall_is_no_underline_even_below_a_title_of_its_width():
    text = "Level\n~~~~~\n~S.E~\n~~~~~\n"
    assert maze_of(text, answers=Answers({"~": Tile.WALL})) == maze_of("#####\n#D S#\n#####")


def test_the_spaces_between_the_tiles_of_a_tall_maze_are_no_floor():
    text = "#####\n#D#S#\n" + "# # #\n" * 12 + "#   #\n#####\n"
    assert maze_of(each_line(text, " ".join)) == maze_of(text)
