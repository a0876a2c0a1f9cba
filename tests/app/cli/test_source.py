"""The options that say how to read a file."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.core.formats.oracle import CASES, table

IMPORTS, MISREAD = CASES.parent / "imports", CASES.parent / "misread"
DOUBTFUL = CASES.parent / "doubtful"


def cost(labyrinthe, *arguments, **options):
    return json.loads(labyrinthe("solve", "--json", *arguments, **options).out)["cost"]


def advice_in(message):
    return shlex.split(message.partition("For the best guess, add ")[2])


@pytest.mark.parametrize("row", table(IMPORTS), ids=lambda row: f"{row['file']}-{row['cost']}")
def test_imports(labyrinthe, row):
    arguments = IMPORTS / row["file"], *row["options"].split()
    if row["cost"] != "refused":
        assert cost(labyrinthe, *arguments) == int(row["cost"])
        return
    status, _, err = labyrinthe("solve", *arguments)
    assert status == 2 and "“m”, “c”, “A”" in err
    assert err.endswith("--symbol m=wall --symbol c=floor --symbol A=exit\n")


@pytest.mark.parametrize(
    ("path", "ends", "expected"),
    [
        (IMPORTS / "letters.txt", "", 32),
        (IMPORTS / "stars-are-walls.txt", "", 32),
        (IMPORTS / "dashes.maze", "--start 0,6 --exit 10,0", 32),
        (IMPORTS / "own-codes.txt", "", 32),
        (IMPORTS / "equals-floor.txt", "", 32),
        (IMPORTS / "thin-own-marks.txt", "", 32),
        (MISREAD / "blank-last-column.txt", "", 6),
        (MISREAD / "empty-corridor.txt", "--start 0,2 --exit 5,2", 5),
        (DOUBTFUL / "legend-on-top.txt", "", 13),
        (DOUBTFUL / "several-twos.txt", "--start 1,3 --exit 4,1", 5),
        (DOUBTFUL / "light-walls.png", "", 52),
    ],
    ids=lambda value: value.name if isinstance(value, Path) else "",
)
def test_a_refusal_ends_with_options_that_work(labyrinthe, path, ends, expected):
    advice = advice_in(labyrinthe("info", path).err)
    assert advice and cost(labyrinthe, path, *advice, *ends.split()) == expected


@pytest.mark.parametrize("floor", ["$", "'", "\\", "\u200b", "⬜"])
def test_the_advice_survives_a_shell(labyrinthe, floor):
    text = f"######\n#D{floor}{floor}S#\n######\n"
    advice = advice_in(labyrinthe("info", "-", stdin=text).err)
    assert cost(labyrinthe, "-", *advice, stdin=text) == 3


def test_a_symbol_may_be_a_number(labyrinthe):
    text = "-1 -1 -1 -1 -1\n-1 10 0 255 -1\n-1 -1 -1 -1 -1\n"
    options = "--symbol -1=wall --symbol 10=start --symbol 255=exit --symbol 0=TRAP"
    assert cost(labyrinthe, "-", *options.split(), stdin=text) == 101


def test_cells_are_counted_and_named_on_request(labyrinthe):
    assert cost(labyrinthe, IMPORTS / "hex-masks.txt", "--cells") == 16
    ends = "--start", "0,3", "--exit", "0,0"
    assert cost(labyrinthe, IMPORTS / "hex-masks.txt", "--cells", *ends) == 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--symbol m", "wall, floor, start"),
        ("--symbol m=lava", "wall, floor, start"),
        ("--symbol mm=wall", "one character"),
        ("--symbol m=wall --symbol m=floor", "two meanings"),
        ("--lines 9-3", "3-11"),
        ("--lines 50-60", "nothing on these lines"),
        ("--trace", "Only a picture"),
        ("--grid 13x9", "this is text"),
    ],
)
def test_a_wrong_option_is_named(labyrinthe, options, cause):
    status, _, err = labyrinthe("info", CASES / "native.txt", *options.split())
    assert status == 2 and cause in err


@pytest.mark.parametrize("row", table(DOUBTFUL), ids=lambda row: row["file"])
def test_doubtful(labyrinthe, row):
    arguments = DOUBTFUL / row["file"], *row["options"].split()
    if row["cost"] != "refused":
        assert cost(labyrinthe, *arguments) == int(row["cost"])
        return
    status, _, err = labyrinthe("solve", *arguments)
    assert status == 2 and "Line 7, column 2" in err and "cut short" in err


@pytest.mark.parametrize("name", ["gaps-between-tiles.png", "shaded-floor.png"])
def test_tiles_are_not_offered_for_tracing(labyrinthe, name):
    status, _, err = labyrinthe("solve", DOUBTFUL / name)
    assert status == 2 and "--grid" in err and "--trace" not in err


def test_a_guess_that_does_not_read_is_not_suggested(labyrinthe):
    status, _, err = labyrinthe("info", "-", stdin="######\n#DmmD#\n######\n")
    assert status == 2 and "second start" in err and "--symbol" not in err


@pytest.mark.parametrize(("options", "expected"), [([], "16"), (["--block-walls"], "32")])
def test_export_prints_the_cost_that_it_draws(labyrinthe, tmp_path, qapp, options, expected):
    picture = tmp_path / "maze.svg"
    err = labyrinthe("export", IMPORTS / "hex-masks.txt", "-o", picture, *options).err
    assert re.findall(r"(\d+)\smoves", err) == [expected]
    assert set(re.findall(r"(\d+)\smoves", picture.read_text(encoding="utf-8"))) == {expected}
