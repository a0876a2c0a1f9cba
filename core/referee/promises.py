"""Whether a result keeps a promise: could the path be better, is the maze perfect."""

from array import array
from collections import deque
from heapq import heappop, heappush
from math import inf, isclose, sqrt
from typing import NamedTuple

import numpy as np

from core.algorithms import Promise
from core.maze import EXIT, Maze, place
from core.referee.paths import upheld
from core.shapes.moves import DIAGONAL_LENGTH, STRAIGHT_LENGTH
from core.solvers.astar import astar
from core.solvers.estimates import AUTO
from core.solvers.outcome import Outcome, Status
from core.text import Text
from core.work import Job, quietly

_PLACES_AT_ONCE = 2048
# Solvers round √2, so a cost with diagonals counts as the best if it is within this share of it.
_TOLERANCE = 3e-7


class Judgement(NamedTuple):
    """Whether one run, or one maze, keeps a promise. It does if there is no `fault`."""

    fault: Status | None = None
    reason: Text | None = None
    # Of the path, and of the best one: in moves under `Promise.FEWEST`, and otherwise in cost.
    cost: float | None = None
    best: float | None = None
    line: int | None = None  # of the program, where it is known


def best_for(maze: Maze) -> Job[Outcome]:
    """Find a cheapest path."""
    return quietly(astar(maze, AUTO, 1))


def lowest_cost(maze: Maze, *, by_moves: bool = False) -> Job[float | None]:
    """Find the lowest cost of any path, or None, by a search that no solver shares."""
    if by_moves or maze.has_equal_moves:
        return (yield from _fewest_moves(maze))
    _, cost = yield from costs_from(maze, maze.require_ends(), EXIT)
    return int(cost) if cost is not None and cost.is_integer() else cost


def _fewest_moves(maze: Maze) -> Job[int | None]:
    tiles, (patterns, table) = maze.tiles, maze.move_patterns
    frontier, is_reached = deque([(maze.require_ends(), 0)]), bytearray(len(tiles))
    while frontier:
        for _ in range(_PLACES_AT_ONCE):
            tile, moves = frontier.popleft()
            if tiles[tile] == EXIT:
                return moves
            for step, _length in table[patterns[tile]]:
                if not is_reached[neighbour := tile + step]:
                    is_reached[neighbour] = True
                    frontier.append((neighbour, moves + 1))
            if not frontier:
                break
        yield 0.0
    return None


def costs_from(
    maze: Maze, start: int, goal: int | None
) -> Job[tuple["array[float]", float | None]]:
    """Dijkstra's algorithm in true lengths, until a tile of the kind `goal`.

    Returns the cost of each tile, infinite where it was not reached, and that of the goal.
    """
    tiles, (patterns, table) = maze.tiles, maze.move_patterns
    terrain = maze.terrain
    true_length = {1: 1, STRAIGHT_LENGTH: 1, DIAGONAL_LENGTH: sqrt(2)}
    cheapest, frontier = array("d", [inf]) * len(tiles), [(0.0, start)]
    cheapest[start] = 0
    while True:
        for _ in range(_PLACES_AT_ONCE):
            if not frontier:
                return cheapest, None
            cost, tile = heappop(frontier)
            if tiles[tile] == goal:
                return cheapest, cost
            for step, length in table[patterns[tile]]:
                if cheapest[neighbour := tile + step] > cost:
                    new_cost = cost + true_length[length] * terrain[neighbour]
                    if new_cost < cheapest[neighbour]:
                        cheapest[neighbour] = new_cost
                        heappush(frontier, (new_cost, neighbour))
        yield 0.0


def judge(maze: Maze, claim: Outcome, promise: Promise) -> Job[Judgement]:
    return judge_upheld(maze, upheld(maze, claim), promise)


def judge_upheld(maze: Maze, outcome: Outcome, promise: Promise) -> Job[Judgement]:
    """Like `judge`, for an outcome that `upheld` has already checked."""
    by_moves = promise is Promise.FEWEST
    best = yield from lowest_cost(maze, by_moves=by_moves)
    return judge_costs(outcome, promise, outcome.moves if by_moves else outcome.cost, best)


def judge_costs(
    outcome: Outcome, promise: Promise, cost: float | None, best: float | None
) -> Judgement:
    """Judge an outcome that `upheld` has checked. `cost` and `best` are in the same unit."""
    if outcome.status is Status.STUCK:
        circles = Text("It goes round a wall that leads to no exit, though there is a path.")
        gives_up = Text("It gives up, though there is a path.")
        return Judgement(Status.MISSED, circles if len(outcome.lap) else gives_up, cost, best)
    if outcome.status not in (Status.SOLVED, Status.UNREACHABLE):
        return Judgement(outcome.status, outcome.reason, cost, best, outcome.line)
    if isinstance(cost, float) and best and isclose(cost, best, rel_tol=_TOLERANCE):
        best = cost
    must_be_best = promise in (Promise.FEWEST, Promise.CHEAPEST)
    if cost is None or best is None or cost <= best or not must_be_best:
        return Judgement(None, None, cost, best)
    reason = Text("Its path costs {cost}, and the best costs {best}.", cost=cost, best=best)
    if promise is Promise.FEWEST:
        reason = Text("Its path takes {cost} moves, and the best takes {best}.", **reason.fields)
    return Judgement(Status.LONGER, reason, cost, best)


def judge_maze(maze: Maze) -> Judgement:
    """Whether exactly one path joins any two places."""
    regions, region_count = maze.shape.regions(maze.floor)
    if loops := loop_count(maze, region_count):
        return Judgement(Status.LOOP, Text("The maze is not perfect. Loops: {count}.", count=loops))
    if region_count == 1:
        return Judgement()
    if not region_count:
        return Judgement(Status.DISCONNECTED, Text("Not perfect: it has no floor at all."))
    places = np.flatnonzero(maze.places)
    apart = (regions[places] != regions[places[0]]).argmax()
    first, other = place(maze, int(places[0])), place(maze, int(places[apart]))
    reason = Text("No path joins {tile} and {other}.", tile=first, other=other)
    return Judgement(Status.DISCONNECTED, reason)


def loop_count(maze: Maze, region_count: int) -> int:
    """Count the passages to close before no loop is left, by Euler's formula."""
    return maze.passage_count - maze.place_count + region_count
