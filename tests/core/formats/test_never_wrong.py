"""Random mazes in every notation are read right or asked about, and never read as another."""

import re
from functools import partial

import numpy as np
import pytest

from core.errors import LabyrintheError
from core.formats import Answers, read_text
from core.formats.lines import symbol_for
from core.formats.text_reader import TextQuestion
from core.maze import Tile
from core.runs import generate
from tests.core.formats import notations
from tests.core.formats.notations import grid, nested_lists, strings

ROUNDS = 100

# The symbols by tile code, and how the rows are written.
USUAL = {
    "course": ("# DS", grid),
    "course, with special tiles": ("# DS^~=", grid),
    "dots": ("#.SE", grid),
    "crosses": ("X AB", grid),
    "blocks": ("█ SG", grid),
    "commas": ("#.SE", partial(grid, separator=",")),
    "spreadsheet": ("# DS", partial(grid, separator=";")),
    "spaced dots": ("#.SE", partial(grid, separator=" ")),
    "spaced spaces": ("# SE", partial(grid, separator=" ")),
    "strings": ("# SE", strings),
    "lists of characters": ("# SE", nested_lists),
    "codes": ("0123", partial(grid, separator=" ")),
    "packed digits": ("10SE", grid),
    "ones are walls": ("10SE", partial(grid, separator=",")),
}
OWN = {
    "letters": ("mcDA", grid),
    "stars": ("* ox", grid),
    "equals": ("#=SE", grid),
    "waves": ("~.SE", grid),
    "dashes": ("@-SE", grid),
    "emoji": ("⬛⬜🐭🧀", grid),
    "own codes": ("8130", partial(grid, separator=" ")),
    "ones are walls, with ends": ([1, 0, 2, 3], nested_lists),
    "numbers": ([-1, 0, 10, 255], nested_lists),
}
HABITS = [
    lambda text: text,
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.removesuffix("\n"),
    lambda text: text + "\n",
    lambda text: "My maze\n" + text,
    lambda text: "Level 2\n=======\n\n" + text + "\nGood luck!\n",
    lambda text: "".join("    " + line for line in text.splitlines(keepends=True)),
    lambda text: text.replace("\n", "  \n"),
]


def outline(codes):
    return np.concatenate([codes[0], codes[-1], codes[1:-1, 0], codes[1:-1, -1]])


def has_frame(codes):
    """Walls round a margin are a frame, whatever was meant; so is an outline all of one digit."""
    rows, columns = np.nonzero(codes != 1)
    drawn = codes[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    commonest = np.bincount(outline(drawn), outline(drawn) != 1).max()
    is_walled = min(drawn.shape) > 2 and commonest >= 0.8 * len(outline(drawn))
    return is_walled or np.count_nonzero(outline(codes) != 1) <= 2


def scattered(random, kinds):
    """Obstacles on open ground, with no outer wall."""
    while True:
        codes = (random.random(random.integers(2, 10, 2)) > random.uniform(0.1, 0.5)).astype(int)
        if kinds > 4:
            codes[random.random(codes.shape) < 0.3] = random.integers(4, 7)
        codes.flat[random.choice(codes.size, 2, replace=False)] = 2, 3
        if 0 in codes and not has_frame(codes):
            return codes


def carved(random):
    size = random.integers(2, 9, 2).tolist()
    codes = generate("kruskal", *size, seed=int(random.integers(1000))).grid[::-1].copy()
    codes[codes > 1] = 1
    codes[-2, -2], codes[1, 1] = 2, 3
    return codes


def outcome(text, symbols=()):
    """The codes that the text opens as at once, or its question's guess, or None if refused."""
    try:
        return read_text(text, answers=Answers(dict(symbols))).maze.grid[::-1].tolist()
    except TextQuestion as question:
        return question.guess
    except LabyrintheError:
        return None


def meanings(symbols):
    return {symbol_for(str(s)): Tile(code) for code, s in enumerate(symbols) if s != " "}


@pytest.mark.parametrize("name", USUAL | OWN)
def test_no_grid_without_a_frame_is_read_as_another_maze(name):
    symbols, writer = (USUAL | OWN)[name]
    random, opened, refused = np.random.default_rng(9), 0, 0
    for _ in range(ROUNDS):
        codes = scattered(random, len(symbols))
        text = random.choice(HABITS)(writer(symbols)(codes))
        for known in {}, meanings(symbols):
            found = outcome(text, known)
            if isinstance(found, list):
                assert found == codes.tolist(), text
            opened += isinstance(found, list)
            refused += found is None
    assert refused <= ROUNDS // 10
    assert opened >= ROUNDS // 3 or name == "spaced spaces"  # which nothing tells from floor


@pytest.mark.parametrize("name", ["course", "course, with special tiles", "dots", "spaced dots"])
def test_a_size_settles_a_grid_without_a_frame(name):
    symbols, writer = USUAL[name]
    random = np.random.default_rng(9)
    for _ in range(ROUNDS):
        codes = scattered(random, len(symbols))
        text = f"{codes.shape[1]}\n{codes.shape[0]}\n{writer(symbols)(codes)}"
        assert outcome(text) == codes.tolist(), text
        text = random.choice(HABITS)(re.sub(" +\n", "\n", text))
        found = outcome(text)
        assert found == codes.tolist() or not isinstance(found, list), text


@pytest.mark.parametrize("name", USUAL | OWN)
def test_a_framed_maze_opens_at_once_or_is_guessed_right(name):
    symbols, writer = (USUAL | OWN)[name]
    random = np.random.default_rng(14)
    for habit in HABITS * 2:
        codes = carved(random)
        text = habit(writer(symbols)(codes))
        assert outcome(text, meanings(symbols)) == codes.tolist(), text
        if name in USUAL:
            assert outcome(text) == codes.tolist(), text
        else:
            guess = outcome(text).loaded.maze.grid[::-1]
            assert np.array_equal(guess == 0, codes == 0), text


@pytest.mark.parametrize(
    ("write", "has_ends"),
    [
        (notations.thin_walls(), True),
        (notations.thin_walls("o", 2), True),
        (notations.hex_masks, True),
        (partial(notations.hex_masks, separator=" "), True),
        (notations.pyamaze, True),
        (notations.micromouse, False),
        (notations.underscores, False),
    ],
    ids=range(7),
)
def test_cells_open_at_once_in_every_notation(write, has_ends):
    random = np.random.default_rng(14)
    for habit in HABITS * 4:
        codes = carved(random)
        text = habit(write(codes))
        assert outcome(text) == (codes if has_ends else np.minimum(codes, 1)).tolist(), text
