"""Difficulty, far ends, the hardest of several seeds, and a rising series."""

from dataclasses import replace
from math import log2

import networkx as nx
import numpy as np
import pytest

from core.analysis import analyse
from core.analysis.difficulty import difficulty_of
from core.analysis.puzzles import hardest, maze_of, series
from core.catalogue import GENERATORS
from core.counting import as_drawn
from core.errors import OptionError
from core.generators import finishing
from core.generators.finishing import Finish
from core.maze import Maze, Tile
from core.runs import Recipe, generate
from core.shapes import SHAPES
from core.shapes.outline import figure
from core.structures.dice import MAX_SEED
from core.work import finish


def graph_of(maze):
    places = np.flatnonzero(maze.places).tolist()
    return nx.Graph({place: maze.neighbours(place) for place in places})


def rated(maze):
    return finish(difficulty_of(maze))


def recipe_of(generator="exploration", size=(9, 7), seed=1, **options):
    return Recipe(GENERATORS.choose(generator), *size, seed, **options)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("generator", ["exploration", "kruskal"])
def test_the_difficulty_of_a_perfect_maze_follows_its_formula(generator, shape):
    maze = generate(generator, 8, 8, 3, shape=shape)
    drawn = as_drawn(maze)
    graph = graph_of(drawn)
    path = nx.shortest_path(graph, drawn.start, int(drawn.exits[0]))
    distances = nx.multi_source_dijkstra_path_length(graph, set(path))
    graph.remove_nodes_from(path)
    depths = [max(map(distances.get, branch)) for branch in nx.connected_components(graph)]
    expected = pytest.approx(sum(log2(depth) for depth in depths))
    assert finish(analyse(maze)).difficulty == finish(analyse(drawn)).difficulty == expected


def test_a_corridor_has_no_difficulty_a_room_little_and_a_closed_maze_none():
    assert rated(generate("prim", 20, 1, 1)) == 0
    room = Maze.blank(40, 40).with_ends((1, 1), [(38, 1)])
    assert rated(room) == rated(room.with_rule("8")) == pytest.approx(log2(37))
    assert rated(room.with_tiles(np.arange(20, 1600, 40), Tile.WALL)) is None


def rim_distances(recipe):
    """Between the ends, and between the two farthest cells of the rim."""
    maze = as_drawn(finish(maze_of(recipe)))
    graph, shape = graph_of(maze), recipe.blank.shape
    kept = recipe.blank.cell_mask()
    rim = [
        cell
        for cell in nx.node_connected_component(graph, maze.start)
        if kept[cell] and not kept.take(shape.neighbours(np.array([cell])), mode="clip").all()
    ]
    assert maze.start in rim and maze.exits[0] in rim
    lengths = {cell: nx.shortest_path_length(graph, cell) for cell in rim}
    return lengths[maze.start][maze.exits[0]], max(lengths[a][b] for a in rim for b in rim)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("braid", [0, 0.3, 1])
def test_far_ends_are_the_farthest_pair_of_the_rim(shape, braid):
    size = (4, 4) if shape == "round" else (10, 8)
    for seed in range(6):
        generator = ("exploration", "kruskal")[seed % 2]
        recipe = recipe_of(generator, size, seed, finish=Finish(braid, start="far"), shape=shape)
        found, farthest = rim_distances(recipe)
        assert found == farthest


@pytest.mark.parametrize(
    "generator, size, outline",
    [
        *((name, (9, 7), None) for name in ("caves", "rooms", "scatter", "division")),
        ("prim", (2, 1), None),
        ("prim", (16, 14), figure("heart")),
    ],
)
def test_far_ends_in_caves_outlines_and_the_smallest_maze(generator, size, outline):
    recipe = recipe_of(generator, size, finish=Finish(start="far"), outline=outline)
    found, farthest = rim_distances(recipe)
    assert found == farthest


@pytest.mark.parametrize("braid, most", [(0, 2), (1, 4)])
def test_the_searches_for_far_ends_are_limited(monkeypatch, braid, most):
    searches, search = [], finishing._moves_from
    monkeypatch.setattr(finishing, "MOST_VISITS", 0)
    monkeypatch.setattr(finishing, "LEAST_SEARCHES", 4)
    monkeypatch.setattr(finishing, "_moves_from", lambda *args: searches.append(1) or search(*args))
    recipe = recipe_of(size=(7, 7), finish=Finish(braid, start="far"), shape="round")
    found, farthest = rim_distances(recipe)
    assert len(searches) <= most and farthest >= found >= farthest / 2


def test_the_hardest_seed_is_kept():
    scores = {seed: rated(generate("exploration", 9, 7, seed)) for seed in range(5, 15)}
    recipe, difficulty = finish(hardest(recipe_of(seed=5), 10))
    assert (recipe.seed, difficulty) == max(scores.items(), key=lambda each: each[1])
    for seed, seeds in (1, 0), (MAX_SEED, 2):
        with pytest.raises(OptionError):
            finish(hardest(recipe_of(seed=seed), seeds))


@pytest.mark.parametrize("shape, outline", [("round", None), ("hexagonal", figure("star"))])
def test_a_rising_series_grows_to_its_size_and_is_sorted_by_difficulty(shape, outline):
    recipe = recipe_of(size=(20, 20) if outline else (8, 8), shape=shape, outline=outline)
    recipes = [each.recipe for each in finish(series(recipe, 5, rising=True))]
    scores = [rated(finish(maze_of(each))) for each in recipes]
    by_seed = sorted(recipes, key=lambda each: each.seed)
    assert scores == sorted(scores) and by_seed[-1] == replace(recipe, seed=5)
    assert by_seed[0].cell_count < by_seed[2].cell_count < recipe.cell_count


def test_the_mazes_of_a_series_share_no_seed():
    seeds = [each.recipe.seed for each in finish(series(recipe_of(seed=0), 4, best_of=3))]
    assert [seed // 3 for seed in seeds] == [0, 1, 2, 3]
