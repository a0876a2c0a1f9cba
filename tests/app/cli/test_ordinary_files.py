"""Files as people ordinarily have them."""

import json

import pytest

from tests.core.formats.oracle import CASES, table

ORDINARY = CASES.parent / "ordinary"


@pytest.mark.parametrize("row", table(ORDINARY), ids=lambda row: row["file"])
def test_case(labyrinthe, row):
    status, out, err = labyrinthe(
        "solve", ORDINARY / row["file"], *row["options"].split(), "--json"
    )
    if row["cost"] == "error":
        assert status == 2 and "“1.5”" in err and "costs are whole numbers" in err
    else:
        assert json.loads(out)["cost"] == int(row["cost"].removesuffix(" or error"))


@pytest.mark.parametrize(
    ("file", "options"), [(ORDINARY / "entree-sortie.txt", []), (CASES / "gaps.txt", ["--cells"])]
)
def test_a_command_says_how_to_exchange_the_ends(labyrinthe, file, options):
    first = labyrinthe("solve", file, *options, "--json")
    advice = first.err.partition("To exchange them, add ")[2].split()
    second = labyrinthe("solve", file, *options, *advice, "--json")
    there, back = (json.loads(each.out)["path"] for each in (first, second))
    assert (back[0], back[-1]) == (there[-1], there[0]) and "the start" not in second.err
