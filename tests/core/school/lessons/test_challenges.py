"""Each challenge can be won, is not won at once, and gives nothing for a trick."""

from itertools import combinations, count, pairwise

import networkx as nx
import numpy as np
import pytest

from core.counting import by_tiles
from core.maze import Tile
from core.runs import generate
from core.school.lessons import LessonScene, SceneTask
from core.school.lessons.challenges import challenge_progress, fewest_changes
from core.work import finish
from tests.core.oracle import drawn, graph_of, random_cells
from tests.core.school.lessons.test_shipped import LESSONS

CHALLENGES = {
    lesson_scene.task: lesson_scene
    for lesson in LESSONS.values()
    for lesson_scene in lesson.scenes
    if lesson_scene.task.is_challenge
}


def said(lesson_scene, maze):
    words, is_won = finish(challenge_progress(lesson_scene, maze))
    assert is_won == str(words).startswith("Won!")
    return str(words)


def toggled(maze, walls):
    walls = np.array(walls, int)
    return maze.with_tiles(walls, 1 - maze.flat[walls])


def inner_walls(maze):
    return np.flatnonzero(maze.shape.walls_between(maze.places)).tolist()


def along(maze, *corners):
    """With a wall drawn through these posts."""
    for (x, y), (to_x, to_y) in pairwise(corners):
        ys, xs = np.mgrid[
            2 * min(y, to_y) : 2 * max(y, to_y) + 1, 2 * min(x, to_x) : 2 * max(x, to_x) + 1
        ]
        maze = maze.with_tiles((xs + ys * maze.width).ravel(), Tile.WALL)
    return maze


def walled_in(maze):
    x, y = maze.position(maze.exits[0])
    return along(maze, (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))


@pytest.mark.parametrize("task", CHALLENGES)
def test_no_trick_counts(task):
    lesson_scene = CHALLENGES[task]
    maze = lesson_scene.scene().maze
    assert said(lesson_scene, maze).startswith("Not yet")
    assert not said(lesson_scene, walled_in(maze)).startswith("Won")
    free = np.flatnonzero(maze.places & (maze.flat == Tile.FLOOR))[:1]
    for cheat in (
        maze.with_tiles(free, Tile.TRAP),
        maze.with_tiles(maze.exits, Tile.FLOOR),
        maze.with_ends(start=maze.position(free[0])),
        generate("prim", 3, 3, 1),
    ):
        assert said(lesson_scene, cheat).startswith("Only walls may change")


def test_both_hands_must_be_defeated():
    lesson_scene = CHALLENGES[SceneTask.DEFEAT_WALL_FOLLOWER]
    maze = lesson_scene.scene().maze
    verdicts = {
        said(lesson_scene, toggled(maze, walls)).split()[0]
        for walls in combinations([each for each in inner_walls(maze) if not maze.tiles[each]], 2)
    }
    assert verdicts >= {"Not", "Won!"}
    assert said(lesson_scene, walled_in(maze)).startswith("No path is left")

    between = drawn("######", "#    #", "#S #D#", "#    #", "######")
    assert said(LessonScene(between, task=lesson_scene.task), between).startswith("Halfway")


def test_greedy_must_pay_double():
    lesson_scene = CHALLENGES[SceneTask.DOUBLE_GREEDY]
    maze = along(lesson_scene.scene().maze, (1, 4), (7, 4), (7, 1))
    assert (
        said(lesson_scene, maze)
        == "Not yet: greedy pays 14 and the best path costs 10, so it must pay 20."
    )
    for x in 3, 5:
        maze = along(along(maze, (x, 4), (x, 1)), (x + 1, 0), (x + 1, 3))
    assert said(lesson_scene, maze) == "Won! Greedy pays 26, where the best path costs 10."


def test_a_free_path_is_not_doubled_by_another_free_one():
    maze = drawn("D==S")
    assert said(LessonScene(maze, task=SceneTask.DOUBLE_GREEDY), maze).startswith("Not yet")


def test_pledge_must_be_wound_and_get_out():
    lesson_scene = CHALLENGES[SceneTask.WIND_PLEDGE]
    hook = along(lesson_scene.scene().maze, (4, 3), (4, 4), (5, 4), (5, 2), (3, 2))
    assert said(lesson_scene, hook).startswith("Not yet")
    room = lesson_scene.scene().maze
    spiral = along(room, (5, 3), (5, 4), (4, 4), (4, 2), (6, 2), (6, 5), (3, 5), (3, 1), (7, 1))
    spiral = along(spiral, (7, 1), (7, 6))
    assert said(lesson_scene, spiral).startswith("Won")

    inner = LESSONS["4-pledge"].scenes[3].scene().maze
    assert "for ever" in said(LessonScene(inner, task=lesson_scene.task), inner)


def test_the_fewest_changes_are_those_that_trying_everything_finds():
    small = [each for each in map(random_cells, range(150)) if len(inner_walls(each)) <= 12]
    assert len({fewest_changes(each) for each in small}) >= 4
    for maze in small:
        mended = next(
            each
            for size in count()
            for walls in combinations(inner_walls(maze), size)
            if nx.is_tree(graph_of(each := toggled(maze, walls)))
        )
        assert fewest_changes(maze) == (mended.flat != maze.flat).sum()
        assert said(LessonScene(maze, task=SceneTask.MAKE_PERFECT), mended).startswith("Won")


@pytest.mark.parametrize("shape", ["square", "hexagonal", "triangular", "round"])
def test_perfect_is_not_enough(shape):
    tree, other = (
        LessonScene(generate("wilson", 4, 4, seed, shape=shape)).scene().maze for seed in (1, 2)
    )
    opened = toggled(tree, [each for each in inner_walls(tree) if not tree.tiles[each]][:2])
    lesson_scene = LessonScene(opened, task=SceneTask.MAKE_PERFECT)
    assert said(lesson_scene, opened) == "Not yet. Loops: 2. Parts cut off: 0. Changes so far: 0."
    assert said(lesson_scene, other).endswith("it can be done in 2.")
    assert said(lesson_scene, by_tiles(tree)).startswith("Won")
    cell = np.flatnonzero(tree.places & (tree.flat == Tile.FLOOR))[:1]
    assert "keep every cell" in said(lesson_scene, opened.with_tiles(cell, Tile.WALL))
