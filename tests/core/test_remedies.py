"""The change that lets a solver run: enough, and no more."""

import pytest

from core.algorithms.remedies import remedy_for
from core.catalogue import SOLVERS
from core.counting import by_cells
from core.runs import generate
from tests.core.oracle import drawn

GROUND = drawn("D^= S").with_costs(0, [0]).with_costs(7, [3])


@pytest.mark.parametrize(
    ("name", "maze", "label", "terrain"),
    [
        ("jps", drawn("D S").with_rule("8-cut"), "Use 8 moves", [1, 1, 1]),
        ("theta", GROUND.with_rule("8"), "Make every place cost 1", [1] * 5),
        ("jps", GROUND, "Use 8 moves and make every place cost 1", [1] * 5),
        ("dstar-lite", GROUND, "Make the free places cost 1", [1, 100, 1, 7, 1]),
    ],
)
def test_it_supplies_what_is_lacking_and_keeps_the_rest(name, maze, label, terrain):
    remedy = remedy_for(SOLVERS[name], maze)
    assert (str(remedy.label), list(remedy.maze.terrain)) == (label, terrain)
    assert (remedy.maze.start, *remedy.maze.exits) == (maze.start, *maze.exits)
    assert not SOLVERS[name].lack(remedy.maze.offers)
    assert remedy_for(SOLVERS[name], remedy.maze) is None


def test_square_cells_become_tiles_and_no_other_shape_can():
    tiles = generate("prim", 3, 3, 1)
    assert remedy_for(SOLVERS["jps"], by_cells(tiles)).maze == tiles.with_rule("8")
    assert remedy_for(SOLVERS["jps"], generate("prim", 3, 3, 1, shape="hexagonal")) is None
    assert remedy_for(SOLVERS["pledge"], generate("prim", 3, 3, 1, shape="round")) is None
