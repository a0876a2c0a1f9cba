"""Challenges: the user moves walls, and the referee says how near the goal is."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.algorithms import Choice
from core.catalogue import SOLVERS
from core.counting import as_drawn, by_tiles
from core.maze import FLOOR, Maze
from core.referee import Promise, judge
from core.referee.promises import loop_count
from core.runs import Solving
from core.school.lessons.lesson import LessonScene, SceneTask
from core.solvers.outcome import Status
from core.solvers.pledge import pledge
from core.steps import TURNS, Pose, Steps
from core.text import Text
from core.work import Job, quietly

WINDING = 8


class ChallengeProgress(NamedTuple):
    words: Text
    is_won: bool = False


def challenge_progress(lesson_scene: LessonScene, drawn: Maze) -> Job[ChallengeProgress]:
    """Judge the scene's challenge on the maze as it is now drawn and counted."""
    given = lesson_scene.source
    assert isinstance(given, Maze)
    yield 0.0
    if not _has_same_marks(by_tiles(given), by_tiles(drawn)):
        words = Text("Only walls may change: put the start, exits and tiles back.")
        return ChallengeProgress(words)
    if lesson_scene.task is SceneTask.MAKE_PERFECT:
        return _made_perfect(as_drawn(given), as_drawn(drawn))
    if not drawn.is_solvable:
        words = Text("No path is left, and that defeats nobody. Leave a way to the exit.")
        return ChallengeProgress(words)
    if lesson_scene.task is SceneTask.WIND_PLEDGE:
        return (yield from _pledge_wound(drawn, lesson_scene.scene().choices))
    if lesson_scene.task is SceneTask.DOUBLE_GREEDY:
        return (yield from _greedy_doubled(drawn))
    return (yield from _wall_follower_defeated(drawn))


def _has_same_marks(given: Maze, drawn: Maze) -> bool:
    """Whether only walls differ. A new trap or a moved exit would make a challenge trivial."""
    before, after = np.maximum(given.flat, FLOOR), np.maximum(drawn.flat, FLOOR)
    return given.shape == drawn.shape and np.array_equal(before, after)


def _wall_follower_defeated(maze: Maze) -> Job[ChallengeProgress]:
    gets_out = []
    for hand in "right", "left":
        run = Solving(maze, SOLVERS.choose(f"wall-follower:hand={hand}"), budget=0)
        gets_out.append((yield from run.complete()).status is Status.SOLVED)
    words = {
        (True, True): Text("Not yet: both hands still find the exit."),
        (True, False): Text("Halfway: the left hand is lost, but the right still gets out."),
        (False, True): Text("Halfway: the right hand is lost, but the left still gets out."),
        (False, False): Text("Won! There is a path, and neither hand finds it."),
    }
    return ChallengeProgress(words[gets_out[0], gets_out[1]], is_won=not any(gets_out))


def _greedy_doubled(maze: Maze) -> Job[ChallengeProgress]:
    outcome = yield from Solving(maze, SOLVERS.choose("greedy"), budget=0).complete()
    judgement = yield from judge(maze, outcome, Promise.CHEAPEST)
    cost, best = judgement.cost, judgement.best
    assert cost is not None and best is not None
    costs = {"cost": cost, "best": best}
    if judgement.fault and cost >= 2 * best:
        won = Text("Won! Greedy pays {cost}, where the best path costs {best}.", **costs)
        return ChallengeProgress(won, is_won=True)
    words = Text(
        "Not yet: greedy pays {cost} and the best path costs {best}, so it must pay {goal}.",
        **costs,
        goal=max(2 * best, 1),
    )
    return ChallengeProgress(words)


def _pledge_wound(maze: Maze, choices: Sequence[Choice]) -> Job[ChallengeProgress]:
    """Judge Pledge's counter, with the scene's own hand and heading if it shows Pledge."""
    shown = (each for each in choices if each.algorithm.name == "pledge")
    options = next(shown, SOLVERS.choose("pledge")).values
    walk = _winding(maze, str(options["hand"]), str(options["heading"]))
    furthest, gets_out = yield from quietly(walk)
    if not gets_out:
        words = Text("Pledge goes round for ever, which does not count: it must get out.")
        return ChallengeProgress(words)
    if furthest >= WINDING:
        won = Text("Won! The counter goes {count} from zero, and Pledge gets out.", count=furthest)
        return ChallengeProgress(won, is_won=True)
    words = Text(
        "Not yet: the counter goes {count} from zero, and it must go {goal}.",
        count=furthest,
        goal=WINDING,
    )
    return ChallengeProgress(words)


def _winding(maze: Maze, hand: str, heading: str) -> Steps[tuple[int, bool]]:
    """Run Pledge. Return how far from 0 its counter goes, and whether the walk ends at an exit."""
    furthest, steps = 0, pledge(maze, hand, heading)
    try:
        while True:
            yield (step := next(steps))
            if step[0] in TURNS:
                furthest = max(furthest, abs(Pose.of(step[2]).counter))
    except StopIteration as stop:
        return furthest, stop.value.status is Status.SOLVED


def fewest_changes(maze: Maze) -> int:
    """Count the walls to build or break to make it perfect. Each mends one loop or one cut."""
    _, regions = maze.shape.regions(maze.floor)
    return loop_count(maze, regions) + regions - 1


def _made_perfect(given: Maze, drawn: Maze) -> ChallengeProgress:
    if given.shape != drawn.shape or not np.array_equal(given.places, drawn.places):
        return ChallengeProgress(Text("Only the walls between cells may change: keep every cell."))
    changed = given.shape.walls_between(given.places) & (given.floor != drawn.floor)
    made, fewest = int(np.count_nonzero(changed)), fewest_changes(given)
    _, regions = drawn.shape.regions(drawn.floor)
    if (loops := loop_count(drawn, regions)) or regions != 1:
        words = Text(
            "Not yet. Loops: {loops}. Parts cut off: {parts}. Changes so far: {made}.",
            loops=loops,
            parts=regions - 1,
            made=made,
        )
        return ChallengeProgress(words)
    if made > fewest:
        words = Text(
            "Perfect, but it took {made} changes, and it can be done in {fewest}.",
            made=made,
            fewest=fewest,
        )
        return ChallengeProgress(words)
    won = Text(
        "Won! It is perfect, and nobody can do it with fewer changes than {made}.", made=made
    )
    return ChallengeProgress(won, is_won=True)
