"""The table of programs and classes that must get the marks they deserve."""

import json

import pytest

from core.school.checking import check_limits
from tests.core.oracle import CASES, expected

# These two use up their limits, so test_independence.py checks them under shorter ones.
SLOW = "sleeps_and_hangs.py", "marks_when_popped.py"
ROWS = [row for row in expected("honest") if row["what"] not in SLOW]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["what"])
def test_each_gets_its_score(labyrinthe, monkeypatch, row):
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(mazes=100))
    answer = labyrinthe("check", CASES / "honest" / row["what"], "--promise", "fewest", "--json")
    found = json.loads(answer.out)
    assert [each["score"] for each in found] == list(map(float, row["scores"].split()))
    if "assumed" in row["note"]:
        assert found[0]["remarks"][0].startswith("It was called as bfs(")
