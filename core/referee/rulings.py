"""Whether a result keeps a promise: could the path be better, is the maze perfect."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from core.maze import Maze
from core.naming import place
from core.referee.paths import upheld
from core.solvers.astar import astar
from core.solvers.breadth_first import breadth_first
from core.solvers.outcome import Outcome, Status
from core.text import Text
from core.work import Job, quietly


class Promise(StrEnum):
    PERFECT = "perfect"  # some path in any perfect maze; of a generator, a perfect maze
    SOME = "some"
    FEWEST = "fewest"
    CHEAPEST = "cheapest"


class Fault(StrEnum):
    LONGER = "longer"
    ILLEGAL = "illegal"
    MISSED = "missed"
    CRASH = "crash"
    ENDLESS = "endless"
    LOOP = "loop"
    DISCONNECTED = "disconnected"


class Ruling(NamedTuple):
    fault: Fault | None = None
    reason: Text | None = None
    # Of the path, and of the best one: in moves under `Promise.FEWEST`, and otherwise in cost.
    cost: int | None = None
    best: int | None = None


def best_for(maze: Maze, promise: Promise = Promise.CHEAPEST) -> Job[Outcome]:
    """A path that nothing beats."""
    return quietly(
        breadth_first(maze) if promise is Promise.FEWEST else astar(maze, "manhattan", 1)
    )


def judge(maze: Maze, claim: Outcome, promise: Promise) -> Job[Ruling]:
    outcome, right = upheld(maze, claim), (yield from best_for(maze, promise))
    by_moves = promise is Promise.FEWEST
    cost, best = (each.moves if by_moves else each.cost for each in (outcome, right))
    if outcome.status is Status.STUCK:
        return Ruling(Fault.MISSED, Text("It gives up, though there is a path."), cost, best)
    if outcome.status not in (Status.SOLVED, Status.UNREACHABLE):
        return Ruling(Fault(outcome.status.value), outcome.reason, cost, best)
    if cost == best or promise in (Promise.PERFECT, Promise.SOME):
        return Ruling(None, None, cost, best)
    reason = (
        Text("Its path takes {cost} moves, and the best takes {best}.", cost=cost, best=best)
        if by_moves
        else Text("Its path costs {cost}, and the best costs {best}.", cost=cost, best=best)
    )
    return Ruling(Fault.LONGER, reason, cost, best)


def judge_maze(maze: Maze) -> Ruling:
    """Whether exactly one path joins any two places."""
    regions, region_count = maze.shape.regions(maze.floor)
    if loops := loop_count(maze, region_count):
        return Ruling(Fault.LOOP, Text("The maze is not perfect. Loops: {count}.", count=loops))
    if region_count == 1:
        return Ruling()
    if not region_count:
        return Ruling(Fault.DISCONNECTED, Text("Not perfect: it has no floor at all."))
    places = np.flatnonzero(maze.places)
    first, other = int(places[0]), int(places[(regions[places] != regions[places[0]]).argmax()])
    reason = Text(
        "No path joins {tile} and {other}.", tile=place(maze, first), other=place(maze, other)
    )
    return Ruling(Fault.DISCONNECTED, reason)


def loop_count(maze: Maze, region_count: int) -> int:
    """The passages to close before no loop is left, by Euler's formula."""
    return maze.move_count // 2 - maze.place_count + region_count
