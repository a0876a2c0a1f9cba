import numpy as np
import pytest

from core.catalogue import GENERATORS
from core.errors import OptionError, SizeError
from core.generators.finishing import Finish
from core.runs import Carving, Recipe, generate
from tests.core.oracle import cheapest, graph_of


def dead_ends(maze):
    return sum(ways == 1 for _, ways in graph_of(maze).degree)


@pytest.mark.parametrize("share", [0.25, 0.5, 1])
def test_braiding_opens_its_share_of_the_dead_ends(share):
    plain, braided = (generate("prim", 20, 20, 1, Finish(braid=each)) for each in (0, share))
    assert dead_ends(braided) == pytest.approx((1 - share) * dead_ends(plain), abs=1.5)
    assert braided.grid[plain.grid != 0].all()


def test_every_cell_but_the_start_can_be_an_exit():
    assert len(generate("prim", 4, 3, 1, Finish(exits=11)).exits) == 11
    with pytest.raises(OptionError, match="11 exits at most"):
        generate("prim", 4, 3, 1, Finish(exits=12))


def test_a_run_that_has_failed_fails_again_instead_of_hanging():
    run = Carving(Recipe(GENERATORS.choose("scatter:density=1"), 10, 10, 1, Finish(exits=90)))
    for _ in range(2):
        with pytest.raises(OptionError, match="36 exits at most"):
            run.trace.pull()


def test_specials_take_their_share_of_the_cells_and_spare_the_ends():
    maze = generate("prim", 10, 10, 1, Finish(specials=0.5))
    assert np.count_nonzero(maze.grid > 3) == np.count_nonzero(maze.grid[1::2, 1::2] > 3) == 49
    assert set(maze.tiles) == set(range(7))


@pytest.mark.parametrize("wrong", [{"braid": 1.1}, {"exits": 0}, {"specials": float("nan")}])
def test_an_impossible_finish_is_refused(wrong):
    with pytest.raises(OptionError):
        Finish(**wrong)


@pytest.mark.parametrize("size", [(1, 1), (0, 5), (-2, -2), (4096, 2), (10**12, 10**12)])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(SizeError):
        generate("prim", *size, 1)


@pytest.mark.parametrize("name", ["prim", "caves", "scatter:density=0.9", "rooms"])
@pytest.mark.parametrize("size", [(1, 2), (2, 1), (9, 7)])
def test_a_start_in_the_middle_can_reach_the_exit(name, size):
    maze = generate(name, *size, 1, Finish(start="Middle"))
    assert maze.tiles.count(2) == len(maze.exits) == 1 and cheapest(maze) is not None
    if (name, size) == ("prim", (9, 7)):
        assert maze.position(maze.start) == (9, 7)
