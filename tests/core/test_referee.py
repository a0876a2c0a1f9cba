"""The referee against networkx, and against solvers that break the rules."""

from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

from core.algorithms import Choice
from core.catalogue import SOLVERS
from core.counting import by_cells
from core.narration import narrate
from core.narration.verdict import verdict
from core.referee import Promise, first_breach, judge, judge_maze
from core.runs import Solving, solve
from core.solvers.outcome import Outcome, Status
from core.steps import Event
from core.work import finish
from tests.core import oracle
from tests.core.oracle import EXIT, drawn, graph_of

MAZES = [*map(oracle.random_maze, range(60)), *map(oracle.random_cells, range(60))]
MAZE = drawn("#####", "#D#S#", "# # #", "#   #", "#####")


def run_of(steps):
    run = Solving(MAZE, Choice(replace(SOLVERS["dijkstra"], steps=steps), {}))
    finish(run.complete())
    return run


def test_a_path_is_legal_exactly_as_far_as_networkx_says():
    random = np.random.default_rng(0)
    for maze in MAZES:
        graph, path = graph_of(maze), solve(maze).path.tolist() or [maze.start]
        for _ in range(6):
            bad = next(
                (
                    at
                    for at in range(len(path))
                    if path[0] != maze.start or not nx.is_path(graph, path[: at + 1])
                ),
                None,
            )
            if bad is None and maze.tiles[path[-1]] != EXIT:
                bad = len(path)
            breach = first_breach(maze, np.array(path))
            assert (breach and breach.legal) == bad
            path[random.integers(len(path))] = random.choice(list(graph))


@pytest.mark.parametrize("promise", [Promise.FEWEST, Promise.CHEAPEST])
def test_longer_means_longer_than_networkx_finds(promise):
    faults = set()
    for maze in MAZES:
        claim = solve(maze, "depth-first")
        judgement = finish(judge(maze, claim, promise))
        lengths = oracle.moves_from if promise is Promise.FEWEST else oracle.costs_from
        assert judgement.best == oracle.to_nearest_exit(maze, lengths(maze, maze.start))
        assert (judgement.fault is Status.LONGER) == (judgement.cost != judgement.best)
        faults.add(judgement.fault)
    assert faults == {None, Status.LONGER}


def test_perfect_means_a_tree():
    faults = [judge_maze(maze).fault for maze in MAZES]
    for maze, fault in zip(MAZES, faults, strict=True):
        graph = graph_of(maze)
        assert (fault is None, fault is Status.LOOP) == (nx.is_tree(graph), not nx.is_forest(graph))
    assert set(faults) == {None, Status.LOOP, Status.DISCONNECTED}


@pytest.mark.parametrize(
    ("maze", "path", "reason"),
    [
        (MAZE, [(1, 3), (3, 3)], "jumps from (1, 3) to (3, 3)"),
        (MAZE, [(1, 3), (2, 3), (3, 3)], "enters (2, 3), which is a wall"),
        (MAZE, [(1, 3), (1, 2)], "breaks off after (1, 2)"),
        (MAZE, [(1, 2)], "does not begin at the start"),
        (by_cells(MAZE), [(0, 1), (1, 1)], "through the wall between (0, 1) and (1, 1)"),
    ],
)
def test_the_first_bad_move_is_named(maze, path, reason):
    breach = first_breach(maze, np.array([maze.index(*each) for each in path]))
    assert reason in str(breach.reason).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        (Outcome(Status.SOLVED, np.array([16, 18]), 1), "illegal"),
        (Outcome(Status.UNREACHABLE), "missed"),
        (None, "crash"),
    ],
)
def test_no_solver_is_taken_at_its_word(claim, status):
    def cheat(maze):
        yield Event.SCAN, maze.start, 0
        return claim

    run = run_of(cheat)
    assert (run.trace.result.status, run.trace.result.cost) == (status, None)
    assert "shortest" not in str(verdict(run, run.trace.result))
    assert "SCAN" in str(narrate(run, 1).sentence)
