"""Whether a result keeps a promise: could the path be better, is the maze perfect."""

from enum import StrEnum
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from core.maze import ENTRY_COST, EXIT, Maze
from core.place_names import place
from core.referee.paths import upheld
from core.solvers.astar import astar
from core.solvers.outcome import Outcome, Status
from core.text import Text
from core.work import Job, quietly

_ONE_EACH = (1,) * len(ENTRY_COST)
_PLACES_AT_ONCE = 2048


class Promise(StrEnum):
    PERFECT = "perfect"  # some path in any perfect maze; of a generator, a perfect maze
    OUTER = "outer"  # some path, when the exits are beside the outer wall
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


class Judgement(NamedTuple):
    fault: Fault | None = None
    reason: Text | None = None
    # Of the path, and of the best one: in moves under `Promise.FEWEST`, and otherwise in cost.
    cost: int | None = None
    best: int | None = None
    line: int | None = None  # of the program, where it is known


def best_for(maze: Maze) -> Job[Outcome]:
    """A cheapest path."""
    return quietly(astar(maze, "manhattan", 1))


def lowest_cost(maze: Maze, *, by_moves: bool = False) -> Job[int | None]:
    """The referee's own count: it shares no search with the solvers that it judges."""
    start, entry_cost = maze.require_ends(), _ONE_EACH if by_moves else ENTRY_COST
    tiles, pattern, offsets = maze.tiles, maze.openings.pattern, maze.openings.offsets
    # A place costs the same from every side, so the first way to it is the cheapest.
    is_reached, frontier = bytearray(len(tiles)), [(0, start)]
    is_reached[start] = True
    while True:
        for _ in range(_PLACES_AT_ONCE):
            if not frontier:
                return None
            cost, tile = heappop(frontier)
            if tiles[tile] == EXIT:
                return cost
            for offset in offsets[pattern[tile]]:
                if not is_reached[neighbour := tile + offset]:
                    is_reached[neighbour] = True
                    heappush(frontier, (cost + entry_cost[tiles[neighbour]], neighbour))
        yield 0.0


def judge(maze: Maze, claim: Outcome, promise: Promise) -> Job[Judgement]:
    return judge_upheld(maze, upheld(maze, claim), promise)


def judge_upheld(maze: Maze, outcome: Outcome, promise: Promise) -> Job[Judgement]:
    """The same, for the result of a run: its path is already known to be legal."""
    by_moves = promise is Promise.FEWEST
    best = yield from lowest_cost(maze, by_moves=by_moves)
    return rule(outcome, promise, outcome.moves if by_moves else outcome.cost, best)


def rule(outcome: Outcome, promise: Promise, cost: int | None, best: int | None) -> Judgement:
    """On an outcome that has been upheld, with both figures counted as the promise counts."""
    if outcome.status is Status.STUCK:
        circles = Text("It goes round a wall that leads to no exit, though there is a path.")
        gives_up = Text("It gives up, though there is a path.")
        return Judgement(Fault.MISSED, circles if len(outcome.lap) else gives_up, cost, best)
    if outcome.status not in (Status.SOLVED, Status.UNREACHABLE):
        return Judgement(Fault(outcome.status.value), outcome.reason, cost, best, outcome.line)
    if cost == best or promise not in (Promise.FEWEST, Promise.CHEAPEST):
        return Judgement(None, None, cost, best)
    reason = (
        Text("Its path takes {cost} moves, and the best takes {best}.", cost=cost, best=best)
        if promise is Promise.FEWEST
        else Text("Its path costs {cost}, and the best costs {best}.", cost=cost, best=best)
    )
    return Judgement(Fault.LONGER, reason, cost, best)


def judge_maze(maze: Maze) -> Judgement:
    """Whether exactly one path joins any two places."""
    regions, region_count = maze.shape.regions(maze.floor)
    if loops := loop_count(maze, region_count):
        return Judgement(Fault.LOOP, Text("The maze is not perfect. Loops: {count}.", count=loops))
    if region_count == 1:
        return Judgement()
    if not region_count:
        return Judgement(Fault.DISCONNECTED, Text("Not perfect: it has no floor at all."))
    places = np.flatnonzero(maze.places)
    first, other = int(places[0]), int(places[(regions[places] != regions[places[0]]).argmax()])
    reason = Text(
        "No path joins {tile} and {other}.", tile=place(maze, first), other=place(maze, other)
    )
    return Judgement(Fault.DISCONNECTED, reason)


def loop_count(maze: Maze, region_count: int) -> int:
    """The passages to close before no loop is left, by Euler's formula."""
    return maze.move_count // 2 - maze.place_count + region_count
