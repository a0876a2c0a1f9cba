"""The corpus's pictures, through the command line."""

import os
import re
from pathlib import Path

import pytest

from app.cli.main import run
from tests.core.formats.oracle import table
from tests.core.formats.pictures.painter import rings

CORPUS = os.environ.get("LABYRINTHE_CORPUS")


def rows():
    if not CORPUS:
        return []
    found = [{**row, "file": f"pictures/{row['file']}"} for row in table(Path(CORPUS, "pictures"))]
    return found + [row for row in table(Path(CORPUS)) if row["file"].startswith("images/")]


@pytest.mark.parametrize("row", rows(), ids=lambda row: row["file"])
def test_corpus(row, capsys):
    options = row.get("options", "").split()
    assert (
        run(["solve", str(Path(CORPUS, row["file"])), *options, "-a", "breadth-first", "--json"])
        == 0
    )
    cost = int(re.search(r'"cost": (\d+)', capsys.readouterr().out)[1])
    assert cost == pytest.approx(int(row["cost"]), rel=0.03 if "--trace" in options else 0)


def test_the_command_line_says_what_a_round_maze_needs(tmp_path, capsys):
    rings(240, [0, 90, 180]).save(path := tmp_path / "round.png")
    assert run(["solve", str(path)]) == 2
    assert "--trace" in capsys.readouterr().err
    assert run(["solve", str(path), "--trace"]) == 2
    assert "--start X,Y" in capsys.readouterr().err
    assert run(["solve", str(path), "--trace", "--start", "120,222", "--exit", "120,120"]) == 0
