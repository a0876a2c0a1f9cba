"""Every algorithm, with every option, on every shape and outline that it accepts."""

import hashlib
from functools import cache
from itertools import product

import networkx as nx
import numpy as np
import pytest

from core.algorithms import Promise
from core.catalogue import GENERATORS, SOLVERS
from core.errors import OptionError
from core.formats import write_maze
from core.generators.finishing import Finish
from core.narration import narrate
from core.runs import Carving, Recipe, generate
from core.shapes import SHAPES
from core.steps import MOVES
from core.work import finish
from tests.core import oracle
from tests.core.oracle import COSTS, EXIT, graph_of, replay_of, solving, spellings
from tests.core.shapes import geometry
from tests.core.shapes.geometry import MESHES, OUTLINES, size_of

ANYWHERE = "exploration", "prim", "kruskal", "wilson", "aldous-broder", "hunt-and-kill"
SITES = [site for site in product(SHAPES, OUTLINES) if site != ("square", "none")]


def generators_of(shape):
    return ("exploration", "kruskal") if shape == "weave" else ANYWHERE


def carved(spelling, shape, outline, seed, **finishing):
    outline, choice = OUTLINES[outline], GENERATORS.choose(spelling)
    recipe = Recipe(choice, *size_of(shape, outline), seed, Finish(**finishing), shape, outline)
    run = Carving(recipe, cells=True)
    finish(run.complete())
    return run


@pytest.mark.parametrize("shape, outline", SITES)
@pytest.mark.parametrize("name", GENERATORS.names)
def test_a_generator_makes_a_perfect_maze_or_says_why_not(name, shape, outline):
    if name not in generators_of(shape):
        with pytest.raises(
            OptionError, match="flat maze" if name in ANYWHERE else "whole rectangle"
        ):
            carved(name, shape, outline, 1)
        return
    for seed, spelling in enumerate(spellings(GENERATORS[name])):
        run = carved(spelling, shape, outline, seed)
        maze, replay = run.trace.result, replay_of(run)
        graph = graph_of(maze)
        assert nx.is_tree(graph)
        assert sorted(graph) == np.flatnonzero(run.recipe.blank.cell_mask()).tolist()
        assert np.count_nonzero(maze.flat) == 2 * len(graph) - 1
        replay.seek(len(replay))
        assert replay.codes.tobytes() == maze.tiles

    finishing = {"braid": 1, "exits": 3, "specials": 0.3, "start": "middle"}
    run = carved(name, shape, outline, 1, **finishing)
    maze = run.trace.result
    graph = graph_of(maze)
    assert nx.is_connected(graph) and nx.cycle_basis(graph)
    assert len(maze.exits) == 3 and maze.start in graph and not maze.has_even_costs
    firsts = np.unique(run.trace.events, return_index=True)[1].tolist()
    assert all(narrate(run, first + 1).line is not None for first in firsts)


@cache
def trials(shape):
    """Mazes, each with what networkx knows of it."""
    if shape == "weave":
        mazes = [carved("kruskal", shape, "parts", 1).trace.result]
        for seed, braid, specials in zip(range(6), (0, 0.5, 1) * 2, (0, 0.5) * 3, strict=True):
            run = carved(
                "exploration", shape, "none", seed, braid=braid, specials=specials, exits=2
            )
            mazes.append(run.trace.result)
    else:
        mazes = [carved("prim", shape, each, 1).trace.result for each in ("heart", "parts")]
        mazes += [carved("wilson", shape, "parts", 2, braid=0.7, start="middle").trace.result]
    if shape in MESHES:
        mazes += [geometry.random_maze(shape, None, seed) for seed in range(36)]
        mazes += [geometry.random_maze(shape, geometry.PARTS, seed) for seed in range(6)]
    return [(maze, _facts(maze)) for maze in mazes]


def _facts(maze):
    graph = graph_of(maze)
    costs = nx.single_source_dijkstra_path_length(
        graph, maze.start, weight=lambda _, entered, __: COSTS[maze.tiles[entered]]
    )
    moves = oracle.to_nearest_exit(maze, nx.single_source_shortest_path_length(graph, maze.start))
    is_outer = True  # where an outline puts its exit
    if maze.shape.name in MESHES:
        outer = geometry.wall_groups(maze)[0]
        walled = {
            c for w, cells in geometry.sides(maze.shape).values() if w in outer for c in cells
        }
        is_outer = any(maze.tiles[cell] == EXIT for cell in walled & costs.keys())
    return graph, oracle.to_nearest_exit(maze, costs), moves, is_outer


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("spelling", [each for solver in SOLVERS for each in spellings(solver)])
def test_a_solver_keeps_its_guarantee_or_says_why_not(spelling, shape):
    if spelling.startswith("pledge") and shape in ("triangular", "round", "weave"):
        with pytest.raises(
            OptionError, match="flat maze" if shape == "weave" else "straight ahead"
        ):
            solving(trials(shape)[0][0], spelling)
        return
    if spelling.startswith("course-astar") and shape not in ("tiles", "square"):
        with pytest.raises(OptionError, match="square cells"):
            solving(trials(shape)[0][0], spelling)
        return
    if spelling in ("jps", "theta"):
        with pytest.raises(OptionError, match="diagonal moves"):
            solving(trials(shape)[0][0], spelling)
        return
    for maze, (graph, cost, moves, is_outer) in trials(shape):
        if spelling.startswith("dstar-lite"):
            maze = oracle.suited(maze, spelling)
        is_hopeless = spelling.startswith("random-mouse") and cost is None
        run = solving(maze, "random-mouse:limit=50" if is_hopeless else spelling)
        outcome, guarantee = run.trace.result, run.choice.guarantee
        may_be_stuck = {
            Promise.PERFECT: not nx.is_tree(graph),
            Promise.OUTER: not is_outer,
            None: True,
        }.get(guarantee, False)
        walk = run.trace.tiles[np.isin(run.trace.events, list(MOVES))].tolist()
        assert nx.is_path(graph, [maze.start, *walk])
        if outcome.status != "solved":
            assert outcome.status == ("unreachable" if cost is None else may_be_stuck and "stuck")
            continue
        path = outcome.path.tolist()
        assert nx.is_simple_path(graph, path) and path[0] == maze.start
        assert [cell for cell in path if maze.tiles[cell] == EXIT] == path[-1:]
        assert outcome.cost == sum(COSTS[maze.tiles[cell]] for cell in path[1:])
        assert guarantee is not Promise.CHEAPEST or outcome.cost == cost
        assert guarantee is not Promise.FEWEST or outcome.moves == moves


@pytest.mark.parametrize("shape", MESHES)
def test_the_random_mazes_are_of_every_kind(shape):
    facts = [each for _, each in trials(shape)]
    assert sum(cost is None for _, cost, _, _ in facts) >= 1
    assert sum(cost != moves for _, cost, moves, _ in facts) >= 5
    assert sum(nx.is_tree(graph) for graph, *_ in facts) >= 5
    assert sum(cost is not None and not is_outer for _, cost, _, is_outer in facts) >= 1


@pytest.mark.parametrize("shape", MESHES)
def test_a_walker_s_sentence_gives_the_direction_of_the_move(shape):
    run = solving(generate("prim", *size_of(shape), 1, shape=shape), "wall-follower")
    moves = np.flatnonzero(np.isin(run.trace.events, list(MOVES))).tolist()
    for number in moves:
        x, y = map(np.diff, run.maze.shape.centres(run.trace.tiles[number - 1 : number + 1]))
        said = str(narrate(run, number + 1).sentence)
        for word, length in ("north", y), ("south", -y), ("east", x), ("west", -x):
            assert word not in said or length > -0.01
            assert word in said or length < 0.8 * np.hypot(x, y)
    assert moves


def test_the_way_of_a_round_maze_runs_between_the_rim_and_the_centre():
    for start, rings in ("corner", [5, 0]), ("middle", [0, 5]):
        maze = generate("prim", 5, 5, 1, Finish(start=start), shape="round")
        assert [maze.position(end)[0] for end in (maze.start, *maze.exits)] == rings


# A change here changes the maze behind every seed that anyone has written down.
DIGESTS = {
    ("square", "heart"): "a85fec4b511e",
    ("square", "parts"): "86203299039e",
    ("hexagonal", "none"): "90aa555be920",
    ("hexagonal", "heart"): "d3df70d003fa",
    ("hexagonal", "parts"): "f06c82d319cd",
    ("triangular", "none"): "66c93ab9aa92",
    ("triangular", "heart"): "85ba1e4a2bb5",
    ("triangular", "parts"): "20e3566817be",
    ("round", "none"): "25be8b5ca887",
    ("round", "heart"): "bfb9d24abd20",
    ("round", "parts"): "e3e54909067f",
    ("weave", "none"): "965e9b88c2dd",
    ("weave", "heart"): "39cb53016bb4",
    ("weave", "parts"): "2795334cef16",
}


@pytest.mark.parametrize("shape, outline", SITES)
def test_a_seed_gives_the_same_maze_on_every_machine(shape, outline):
    finishing = {"braid": 0.2, "exits": 2, "specials": 0.1}
    mazes = [
        carved(name, shape, outline, 2024, **finishing).trace.result
        for name in generators_of(shape)
    ]
    text = "".join(map(write_maze, mazes))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == DIGESTS[shape, outline]
