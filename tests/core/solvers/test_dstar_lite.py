"""D* Lite: each plan against networkx, and the replayed state against the live one."""

from functools import cache
from random import Random

import networkx as nx
import numpy as np
import pytest

from core.generators.finishing import Finish
from core.maze import Maze
from core.replay import Playhead
from core.runs import generate
from core.shapes import SHAPES, MoveRule
from core.steps import Event
from core.structures.int_tables import INFINITE
from core.work import finish
from tests.core import oracle
from tests.core.oracle import solving

SPELLINGS = "dstar-lite", "dstar-lite:reuse=no"


@cache
def mazes():
    plain = [generate("scatter", 4, 4, seed).with_rule(rule) for seed, rule in enumerate(MoveRule)]
    plain += [generate("kruskal", 4, 4, 1, Finish(braid=1, exits=2), shape=each) for each in SHAPES]
    plain += [oracle.suited(oracle.random_cells(3), "dstar-lite")]
    random = np.random.default_rng(1)
    return [*plain, *(maze.with_costs(random.integers(1, 5, len(maze.tiles))) for maze in plain)]


def recorded(maze, spelling):
    return finish(Playhead(solving(maze, spelling)).record())


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_plan_is_the_cheapest_by_what_is_seen_and_the_robot_follows_it(spelling):
    for maze in mazes():
        playhead, cells = recorded(maze, spelling), maze.shape.cell_mask()
        events, robot = playhead.trace.events, playhead.robot
        for number in np.flatnonzero(events == Event.PLANNED)[::-1].tolist():
            playhead.seek(number + 1)
            floor = np.where(robot.seen, maze.floor, cells | maze.shape.walls_between(cells))
            costs = np.where(robot.seen, list(maze.terrain), 1)
            believed = Maze(maze.shape, floor.tobytes(), rule=maze.rule)
            graph, plan = oracle.weighted_graph(believed, costs), robot.plan.tolist()
            lengths = nx.single_source_dijkstra_path_length(graph, robot.place, weight="cost")
            best = pytest.approx(oracle.to_nearest_exit(maze, lengths))
            assert playhead.run.shown(playhead.step.value) == best
            assert nx.path_weight(graph, plan, "cost") == best
            assert playhead.trace[number + 1][:2] == (Event.ADVANCE, plan[1])


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_the_replayed_costs_and_queue_are_the_live_ones_in_any_order(spelling):
    for maze in mazes()[1], mazes()[len(mazes()) // 2]:
        playhead, truths = recorded(maze, spelling), []
        live = playhead.run.choice.algorithm.steps(maze, **playhead.run.choice.values)
        for position, (event, _, _) in enumerate(live, 1):
            planner = live.gi_frame.f_locals.get("planner")
            if event in (Event.ENQUEUE, Event.REQUEUE, Event.LOWER, Event.PLANNED):
                tables = (
                    {tile: cost for tile, cost in table.items() if cost != INFINITE}
                    for table in (planner.g, planner.rhs)
                )
                out_of_date = {tile for tile, rhs in planner.rhs.items() if rhs != planner.g[tile]}
                queue = sorted(out_of_date, key=lambda tile: (planner.key(tile), tile))
                assert out_of_date == planner.queue.keys.keys()
                truths.append((position, *tables, queue))
        assert len(truths) > 30
        for position, g, rhs, queue in *truths[::-3], *Random(1).sample(truths, 30):
            playhead.seek(position)
            for shown, true in zip(playhead.robot.costs, (g, rhs), strict=True):
                assert {at: each for at, each in enumerate(shown) if each != INFINITE} == true
            assert [tile for tile, _ in playhead.robot.queue()] == queue
            assert playhead.tally.open_size == len(queue)


def test_mending_saves_work_and_only_what_is_next_to_the_walk_is_seen():
    maze = generate("scatter:density=0.2", 8, 8, 2).with_rule("8")
    mending, afresh = (recorded(maze, each) for each in SPELLINGS)
    assert mending.trace.total.work < afresh.trace.total.work / 2
    for position in mending.length, mending.length // 2, 1:
        mending.seek(position)
        near = np.zeros(maze.grid.shape, bool)
        for x, y in map(maze.position, mending.robot.walk):
            near[y - 1 : y + 2, x - 1 : x + 2] = True
        assert (mending.robot.seen == near.ravel()).all()
