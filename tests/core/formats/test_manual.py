"""The examples in the manual are mazes."""

import re

from tests.core.formats.oracle import CASES, maze_of


def test_every_example_opens():
    page = (CASES.parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    mazes = [maze_of(example) for example in re.findall(r"```\n(.*?)```", page, re.DOTALL)]
    sizes = [(maze.width, maze.height) for maze in mazes]
    assert sizes == [(7, 5), (7, 5), (7, 5), (5, 3), (7, 5), (7, 5), (7, 5), (5, 3), (5, 5), (5, 3)]
