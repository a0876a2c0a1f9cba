"""A path that is drawn on a maze, judged as it is drawn: no mark is left out to improve it."""

from array import array
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from core.algorithms import Promise
from core.maze import EXIT, START, Maze, place
from core.referee.paths import upheld, upheld_path
from core.referee.promises import Judgement, judge_costs, judge_upheld, lowest_cost
from core.shapes import DIRECTIONS
from core.shapes.tiles import sides_from
from core.solvers.outcome import Outcome, Status, links_from
from core.structures.arrays import Codes, Indices
from core.structures.int_tables import tile_table
from core.text import Text
from core.work import Job

_EVERY_SIDE = 0b1111
_TILES_AT_ONCE = 2048

# The marks, the start and the exits that a tile is joined to.
Links = Callable[[int], list[int]]

SPARE_MOVES = 200_000
_MOVES_AT_ONCE = 512


class Drawing(NamedTuple):
    judgement: Judgement
    outcome: Outcome  # with the path, as far as it is legal
    marks: Indices  # every tile that is drawn on


def judge_drawing(maze: Maze, strokes: Codes | None, promise: Promise) -> Job[Drawing]:
    """Judge a drawn path. `strokes` has the sides that each mark joins: all four for a `+`."""
    maze.require_ends()
    by_moves = promise is Promise.FEWEST
    is_end = (maze.flat == START) | (maze.flat == EXIT)
    sides = np.where(is_end, np.uint8(_EVERY_SIDE), np.uint8(0) if strokes is None else strokes)
    marks = np.flatnonzero((sides != 0) & ~is_end)
    outcome = yield from _followed(maze, _links(maze, sides), marks)
    if outcome.status is Status.MISSED:
        outcome = Outcome(Status.MISSED, reason=Text("No path is drawn, though there is one."))
    cost = None
    if outcome.status is Status.SOLVED:
        entered = np.union1d(marks, outcome.path[1:])
        # A drawing too tangled to put in order pays for its marks that are off the route too.
        extra = sum(maze.terrain[tile] for tile in np.setdiff1d(marks, outcome.path).data)
        cost = len(entered) if by_moves else maze.cost_of(outcome.path) + extra
    best = yield from lowest_cost(maze, by_moves=by_moves)
    return Drawing(judge_costs(outcome, promise, cost, best), outcome, marks)


def judge_listing(maze: Maze, path: Indices, promise: Promise) -> Job[Drawing]:
    """Judge a path that is listed as places, in order."""
    outcome = upheld_path(maze, path)
    marks = path[(path >= 0) & (path < len(maze.tiles))]
    return Drawing((yield from judge_upheld(maze, outcome, promise)), outcome, marks)


def _links(maze: Maze, sides: Codes) -> Links:
    """Find which marks are joined: those that point at each other, and `+` on a diagonal move."""
    rows = sides.reshape(maze.shape.layout)
    north, east, south, west = (rows >> side & 1 == 1 for side in range(4))
    joined = sides_from(north[:-1] & south[1:], east[:, :-1] & west[:, 1:]).tobytes()
    offsets = [
        [dx + dy * maze.width for side, (dx, dy) in enumerate(DIRECTIONS) if pattern >> side & 1]
        for pattern in range(_EVERY_SIDE + 1)
    ]

    def links(tile: int) -> list[int]:
        linked = [tile + offset for offset in offsets[joined[tile]]]
        if maze.has_diagonals and sides[tile] == _EVERY_SIDE:
            nearby = maze.neighbours(tile)
            linked += [each for each in nearby if sides[each] == _EVERY_SIDE and each not in linked]
        return linked

    return links


def _followed(maze: Maze, links: Links, marks: Indices) -> Job[Outcome]:
    route, is_reached = yield from _route(maze, links)
    if len(route) == 1 and not len(marks):
        return upheld(maze, Outcome(Status.UNREACHABLE))
    if (whole := (yield from in_one_stroke(maze, links, marks))).path is not None:
        return upheld(maze, Outcome(Status.SOLVED, whole.path))

    outcome = upheld(maze, Outcome(Status.SOLVED, route))
    if outcome.status is not Status.SOLVED:
        return outcome
    if len(on_walls := marks[~maze.floor[marks]]):
        reason = Text("It is drawn over {tile}, which is a wall.", tile=place(maze, on_walls[0]))
    elif len(strays := marks[~is_reached[marks]]):
        reason = Text("The mark at {tile} is not joined to the path.", tile=place(maze, strays[0]))
    elif whole.is_impossible:
        is_aside = np.zeros(len(maze.tiles), np.bool_)
        is_aside[np.setdiff1d(marks, route)] = True
        fork = next((at for at, tile in enumerate(route.data) if is_aside[links(tile)].any()), 0)
        route = route[: fork + 1]
        reason = Text(
            "The drawing branches at {tile}: no single path goes through all its marks.",
            tile=place(maze, route[-1]),
        )
    else:  # too tangled to put in order. It reaches an exit, and pays for every mark.
        return outcome
    return Outcome(Status.ILLEGAL, route, reason=reason)


def _route(maze: Maze, links: Links) -> Job[tuple[Indices, Codes]]:
    """Follow the marks to an exit, or as far as they go. Also returns every tile reached."""
    start = maze.require_ends()
    came_from, is_reached = tile_table(len(maze.tiles)), bytearray(len(maze.tiles))
    reached, is_reached[start] = array("i", [start]), True  # grows as it is read: nearest first
    for count, tile in enumerate(reached, 1):
        for linked in links(tile):
            if not is_reached[linked]:
                is_reached[linked], came_from[linked] = True, tile
                reached.append(linked)
        if not count % _TILES_AT_ONCE:
            yield 0.0
    exits = np.compress(maze.flat[reached] == EXIT, reached)
    route = np.array(links_from(int(exits[0]) if len(exits) else reached[-1], came_from)[::-1])
    return route, np.frombuffer(is_reached, np.bool_)


class MarkOrder(NamedTuple):
    path: Indices | None = None
    is_impossible: bool = False  # without a path, and not impossible: the search gave up


def in_one_stroke(maze: Maze, links: Links, marks: Indices) -> Job[MarkOrder]:
    """Put marks in order: one path from the start to an exit, through each of them once.

    Where a path drawn with `+` touches itself, this is the Hamiltonian path problem. Forced moves
    settle a corridor in linear time, and the search beyond them is bounded.
    """
    tiles, is_used = maze.tiles, bytearray(len(maze.tiles))

    def ways_on(tile: int) -> int:
        return sum(not is_used[each] for each in links(tile))

    def choices(tile: int) -> list[int]:
        """List the next tiles, best last. Prefer a mark to an exit, then the fewest ways on."""
        free = [each for each in links(tile) if not is_used[each]]
        if len(free) < 2:
            return free
        # A mark with one way on can only be passed through now.
        if forced := [each for each in free if tiles[each] != EXIT and ways_on(each) < 2]:
            return forced if len(forced) == 1 else []
        return sorted(free, key=lambda each: (tiles[each] == EXIT, ways_on(each)), reverse=True)

    for number, mark in enumerate(marks.data):
        if len(links(mark)) < 2:
            return MarkOrder(is_impossible=True)
        if not number % _MOVES_AT_ONCE:
            yield 0.0

    path, marks_left = [maze.require_ends()], len(marks)
    is_used[path[0]] = True
    untried = {0: choices(path[0])}  # by place in the path, where there are some
    for move in range(2 * len(marks) + SPARE_MOVES):
        if options := untried.pop(len(path) - 1, None):
            tile = options.pop()
            if options:
                untried[len(path) - 1] = options
            path.append(tile)
            is_used[tile] = True
            marks_left -= tiles[tile] != EXIT
            if tiles[tile] == EXIT and not marks_left:
                return MarkOrder(np.array(path))
            untried[len(path) - 1] = choices(tile)
        elif not untried:
            return MarkOrder(is_impossible=True)
        else:
            tile = path.pop()
            is_used[tile] = False
            marks_left += tiles[tile] != EXIT
        if not move % _MOVES_AT_ONCE:
            yield 0.0
    return MarkOrder()
