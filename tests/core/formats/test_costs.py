"""Symbols and numbers that are costs."""

import io
from dataclasses import replace

import numpy as np
import pytest

from core.errors import FormatError
from core.formats import Answers, Cost, Question, read_text
from core.maze import Tile
from tests.core.formats.oracle import maze_of, wall_is

FORMS = {
    "spaces": lambda rows: "\n".join(" ".join(map(str, row)) for row in rows),
    "aligned": lambda rows: "\n".join("".join(f"{each:4}" for each in row) for row in rows),
    "titled csv": lambda rows: "Hills\r\n" + "\r\n".join(";".join(map(str, row)) for row in rows),
    "lists": str,
    "packed": lambda rows: "\n".join("".join(map(str, row)) for row in rows),
}


def terrain(maze):
    return np.frombuffer(maze.terrain, np.uint8).reshape(maze.grid.shape)[::-1].tolist()


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("highest", [2, 3, 6, 9, 100])
def test_a_grid_of_costs_is_asked_about_and_suggested_as_costs(form, highest):
    random, highest = np.random.default_rng(highest), min(highest, 9 if form == "packed" else 100)
    for _ in range(20):
        rows = random.integers(1, highest + 1, random.integers(4, 14, 2)).tolist()
        text = FORMS[form](rows)
        assert terrain(maze_of(text, answers=Answers(costs=True))) == rows, text
        with pytest.raises(Question) as question:
            read_text(text)
        assert question.value.suggestion() == Answers(costs=True), text


def test_zero_is_guessed_to_be_the_wall_but_costs_nothing_unless_that_is_said():
    text = "1 0 5\n7 0 1\n1 1 9\n"
    with pytest.raises(Question) as question:
        read_text(text)
    assert question.value.suggestion() == Answers({"0": Tile.WALL}, costs=True)
    maze = maze_of(text, answers=Answers(costs=True))
    assert maze.floor.all() and terrain(maze)[0] == [1, 0, 5]


@pytest.mark.parametrize("text", ["S..9.E\n.#....", "#######\n#D 55S#\n#######", "S1E\n141"])
def test_a_digit_among_other_symbols_is_never_suggested_as_plain_floor(text):
    with pytest.raises(Question) as question:
        read_text(text)
    maze = maze_of(text, answers=question.value.suggestion())
    assert {*maze.terrain} == {1, *(int(each) for each in text if each.isdigit())}


@pytest.mark.parametrize("text", ["S 1 5\n0 3 1\n1 4 E", "1 3 5\n0 1 3\n4 1 1"])
def test_small_costs_are_not_taken_for_our_codes_unless_the_wall_is_given(text):
    with pytest.raises(Question, match="may be the costs"):
        read_text(text)
    assert Tile.TRAP in maze_of(text, answers=wall_is(0)).kinds


def test_a_number_past_the_limit_is_named():
    with pytest.raises(FormatError, match=r"Line 2, column 3: .* 0 to 100"):
        read_text("1 2 3\n4 101 5\n", answers=Answers(costs=True))


def test_a_symbol_takes_a_cost_in_a_drawing_and_in_a_map():
    answers = Answers({"w": Cost(9), "T": Cost(0)})
    maze = maze_of("+---+---+\n| w  T  |\n+---+---+\n", answers=answers)
    assert terrain(maze)[1] == [1, 9, 1, 0, 1]
    maze = maze_of("type octile\nheight 1\nwidth 3\nmap\n.TW\n", answers=answers)
    assert terrain(maze) == [[1, 0, 9]] and maze.floor.all()
    with pytest.raises(FormatError, match="one symbol with a cost"):
        read_text("+---+---+\n| 12  3 |\n+---+---+\n", answers=replace(answers, costs=True))


@pytest.mark.parametrize("form", ["spaces", "titled csv", "lists"])
@pytest.mark.parametrize("odd", ["1.5", "0.25", ".5", "-2.5", "1e-1", "99999", "2,5"])
@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_a_number_that_is_no_cost_is_never_read_as_several_tiles(form, odd, share):
    random = np.random.default_rng(len(odd))
    for _ in range(10):
        size = random.integers(2, 7), random.integers(2, 15)
        rows = np.where(random.random(size) < share, odd, "3")
        rows[random.integers(size[0]), random.integers(size[1])] = odd
        with pytest.raises(FormatError, match="costs are whole numbers"):
            read_text(FORMS[form](rows.tolist()).replace("'", '"'), answers=Answers(costs=True))


@pytest.mark.parametrize("form", ["spaces", "titled csv", "lists"])
@pytest.mark.parametrize("word", ["inf", "Inf", "Infinity", "np.inf", "float('inf')", "∞"])
def test_infinity_is_a_wall(form, word):
    random = np.random.default_rng(len(word))
    for is_framed in [True, False] * 8:
        costs = random.choice([1, 2, 5, 30, np.inf], random.integers(3, 8, 2))
        costs = np.pad(costs, int(is_framed), constant_values=np.inf)
        text = FORMS[form](costs.tolist()).replace("inf", word)
        maze = maze_of(text, answers=Answers(costs=True))
        assert np.array_equal(np.where(maze.grid[::-1], terrain(maze), np.inf), costs), text


def test_costs_as_numpy_saves_them():
    costs, file = np.array([[1, 20, 100], [7, np.inf, 35]]), io.StringIO()
    np.savetxt(file, costs)
    for text in file.getvalue(), str(costs):
        maze = maze_of(text, answers=Answers(costs=True))
        assert np.array_equal(np.where(maze.grid[::-1], terrain(maze), np.inf), costs), text
