"""What every algorithm promises, with every option. Being in the catalogue is enough to be here."""

import hashlib
import random
import re
from collections import Counter
from functools import cache
from itertools import product

import networkx as nx
import numpy as np
import pytest

from core.algorithms import Promise
from core.catalogue import GENERATORS, SOLVERS
from core.generators.finishing import SCRIPT
from core.narration import narrate
from core.runs import generate, solve
from core.shapes import Need
from core.steps import MOVES, Event, Mark
from tests.core import oracle
from tests.core.oracle import COSTS, EXIT, carving, graph_of, replay_of, solving, spellings

GENERATOR_SPELLINGS = [each for algorithm in GENERATORS for each in spellings(algorithm)]
# Those that need diagonal moves are held to their guarantee in test_moves.py.
SOLVER_SPELLINGS = [
    each
    for algorithm in SOLVERS
    if Need.EIGHT_MOVES not in algorithm.all_needs
    for each in spellings(algorithm)
]
SIZES = (2, 1), (1, 2), (1, 6), (6, 1), (2, 2), (3, 7), (12, 9)
MAZES = [*map(oracle.random_maze, range(150)), *map(oracle.random_cells, range(80))]
MAZES += [generate("scatter:density=0.2", 9, 9, 5)]  # where even jumps leave outdated entries


@cache
def facts(maze):
    graph, moves = graph_of(maze), oracle.moves_from(maze, maze.start)
    outer_wall = oracle.wall_groups(maze)[0]
    ways_out = [divmod(tile, maze.width)[::-1] for tile in moves if maze.tiles[tile] == EXIT]
    beside = (0, 1), (1, 0), (0, -1), (-1, 0)
    return {
        "graph": graph,
        "cost": oracle.cheapest(maze),
        "moves": oracle.to_nearest_exit(maze, moves),
        "perfect": nx.is_tree(graph),
        "outer": any((x + dx, y + dy) in outer_wall for x, y in ways_out for dx, dy in beside),
    }


@cache
def solvings(spelling):
    # With no way out, a mouse uses up its whole limit: a short one does there.
    hopeless = "random-mouse:limit=50" if spelling.startswith("random-mouse") else spelling
    return [
        solving(
            oracle.suited(maze, spelling), hopeless if facts(maze)["cost"] is None else spelling
        )
        for maze in (MAZES[::-5] if spelling.startswith(("theta", "dstar-lite")) else MAZES)
    ]


@cache
def carvings(spelling):
    plain = [carving(spelling, *size, seed) for size, seed in product(SIZES, range(3))]
    return [*plain, carving(spelling, 12, 9, 1, braid=0.5, exits=3, specials=0.4)]


def test_the_random_mazes_are_of_every_kind():
    kinds = Counter()
    for maze in MAZES:
        known = facts(maze)
        kinds.update(
            no_way_out=known["cost"] is None,
            perfect=known["perfect"],
            inner_exits=known["cost"] is not None and not known["outer"],
            costs=known["cost"] != known["moves"],
            several_exits=len(maze.exits) > 1,
            no_frame=bool(maze.grid[0].any()),
            open_room=bool(maze.grid[1:-1, 1:-1].all()),
        )
    assert min(kinds.values()) >= 8, kinds


@pytest.mark.parametrize("spelling", SOLVER_SPELLINGS)
def test_a_solver_keeps_its_guarantee(spelling):
    for run in solvings(spelling):
        known, outcome, guarantee = facts(run.maze), run.trace.result, run.choice.guarantee
        may_be_stuck = {
            Promise.PERFECT: not known["perfect"],
            Promise.OUTER: not known["outer"],
            None: True,
        }.get(guarantee, False)
        if known["cost"] is None:
            assert outcome.status == "unreachable"
        else:
            assert outcome.status == "solved" or (may_be_stuck and outcome.status == "stuck")
        if guarantee is Promise.CHEAPEST or run.promises_cheapest:
            assert outcome.cost == known["cost"]
        if guarantee is Promise.FEWEST:
            assert outcome.moves == known["moves"]


@pytest.mark.parametrize("spelling", SOLVER_SPELLINGS)
def test_a_path_is_simple_and_is_what_the_steps_leave(spelling):
    for run in solvings(spelling):
        maze, outcome, replay = run.maze, run.trace.result, replay_of(run)
        path = outcome.path.tolist()
        replay.seek(len(replay))
        assert np.flatnonzero(replay.codes == Mark.PATH).tolist() == sorted(path)
        if outcome.status == "solved":
            assert nx.is_simple_path(facts(maze)["graph"], path)
            assert path[0] == maze.start
            assert [tile for tile in path if maze.tiles[tile] == EXIT] == path[-1:]
            assert outcome.cost == sum(COSTS[maze.tiles[tile]] for tile in path[1:])
        else:
            assert (path, outcome.cost, outcome.moves) == ([], None, None)
        walk = run.trace.tiles[np.isin(run.trace.events, list(MOVES))].tolist()
        assert nx.is_path(facts(maze)["graph"], [maze.start, *walk])


@pytest.mark.parametrize("spelling", GENERATOR_SPELLINGS)
def test_a_generator_keeps_its_guarantee_and_its_steps_give_its_maze(spelling):
    for run in carvings(spelling):
        maze, recipe, replay = run.trace.result, run.recipe, replay_of(run)
        assert (maze.width, maze.height) == (2 * recipe.columns + 1, 2 * recipe.rows + 1)
        assert maze.place_count == np.count_nonzero(maze.grid[1:-1, 1:-1])
        assert maze.position(maze.start) == (1, maze.height - 2)
        assert maze.grid[1, -2] == EXIT
        assert len(maze.exits) == recipe.finish.exits
        assert set(maze.exits) <= set(oracle.moves_from(maze, maze.start))
        if run.choice.guarantee is Promise.PERFECT and not recipe.finish.braid:
            assert nx.is_tree(graph_of(maze))
            assert maze.grid[1::2, 1::2].all()
            assert maze.place_count == 2 * recipe.columns * recipe.rows - 1
        replay.seek(len(replay))
        assert replay.codes.tobytes() == maze.tiles


@pytest.mark.parametrize("spelling", GENERATOR_SPELLINGS)
def test_a_seed_repeats_and_leaves_the_global_state_alone(spelling):
    state = random.getstate()
    first, again = (carving(spelling, 8, 8, 5, chunk) for chunk in (4096, 37))
    assert oracle.steps_of(first) == oracle.steps_of(again)
    assert first.trace.result == generate(spelling, 8, 8, 5)
    assert random.getstate() == state


@pytest.mark.parametrize("name", SOLVERS.names)
def test_a_solver_repeats(name):
    maze = oracle.suited(generate("rooms", 8, 8, 1), name)
    first, again = (solving(maze, name, chunk) for chunk in (4096, 37))
    assert oracle.steps_of(first) == oracle.steps_of(again)
    assert first.trace.result.path.tolist() == solve(maze, name).path.tolist()


@pytest.mark.parametrize("name", GENERATORS.names)
def test_seeds_differ(name):
    assert len({generate(name, 12, 12, seed) for seed in range(5)}) == 5


# A change here changes the maze behind every seed that anyone has written down.
DIGESTS = {
    "exploration": "08f57fa55b9a",
    "prim": "52811afad659",
    "kruskal": "8a65f4d652f4",
    "wilson": "c800087814d8",
    "aldous-broder": "a55dfb0924d1",
    "eller": "61d29746bd64",
    "hunt-and-kill": "23be0404d1a3",
    "binary-tree": "621f5bb177a4",
    "sidewinder": "7b633a1332b1",
    "division": "a57bb4d8cef3",
    "scatter": "d60347c008f6",
    "caves": "5ef1e476703e",
    "rooms": "92f41ee4b88a",
    "exploration:pick=last-or-random,consult=every-step": "e6fe63e4c46b",
}


@pytest.mark.parametrize("spelling", DIGESTS)
def test_a_seed_gives_the_same_maze_on_every_machine(spelling):
    maze = carving(spelling, 20, 15, 2024, braid=0.2, exits=2, specials=0.1).trace.result
    assert hashlib.sha256(maze.tiles).hexdigest()[:12] == DIGESTS[spelling]
    by_cells = carving(spelling, 20, 15, 2024, cells=True, braid=0.2, exits=2, specials=0.1)
    assert by_cells.trace.result.tiles == maze.tiles


@pytest.mark.parametrize("name", [each.name for each in GENERATORS if each.unit == "cell"])
def test_by_cells_a_sentence_names_only_cells_that_its_step_touches(name):
    run = carving(name, 4, 3, 1, cells=True, braid=0.5)
    for position, (_, tile, value) in enumerate(oracle.steps_of(run), 1):
        named = re.findall(r"\((\d+),\s(\d+)\)", str(narrate(run, position).sentence))
        for column, row in named:
            x, y = 2 * int(column) + 1, 2 * int(row) + 1
            assert min(abs(each % 9 - x) + abs(each // 9 - y) for each in (tile, value)) <= 1


@pytest.mark.parametrize("algorithm", [*GENERATORS, *SOLVERS], ids=lambda each: each.name)
def test_every_event_has_one_sentence_and_every_sentence_is_reached(algorithm):
    runs_of = solvings if algorithm.name in SOLVERS.names else carvings
    told = set()
    for spelling in spellings(algorithm):
        told_here = set()
        for run in runs_of(spelling):
            events, firsts = np.unique(run.trace.events, return_index=True)
            for event, first in zip(map(Event, events), firsts.tolist(), strict=True):
                if event not in told_here:
                    line, sentence = narrate(run, first + 1)
                    lit = [at for at, each in enumerate(run.script) if event in each.sentences]
                    assert lit == [line]
                    assert str(sentence).endswith(".")
                    told_here.add(event)
        told |= told_here
    finishing = {event for line in SCRIPT for event in line.sentences}
    assert told - finishing == algorithm.events
    assert runs_of is solvings or finishing <= told
