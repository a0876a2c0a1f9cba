"""Someone who walks a maze by hand: where they can go, and what they have seen."""

from array import array
from collections.abc import Iterator

import numpy as np

from core.arrays import Mask
from core.maze import ENTRY_COST, Maze
from core.solvers.walker import Walker
from core.steps import STAND, STRAIGHT, RawStep

SIGHT = 12  # places, along a straight corridor
STRAIGHT_ENOUGH = 20  # degrees
# A quick drag skips places. More than this is no longer the user's own walk.
LONGEST_STRIDE = 4
# In degrees: the ways that are an arrow's own, and those that it takes for want of any.
OWN_SECTOR, WIDE_SECTOR = 45.5, 67.5


def angle_between(first: float, second: float) -> float:
    return abs((first - second + 180) % 360 - 180)


class CompassWalker(Walker):
    """Counts turns as Pledge does with the right hand on the wall: turning back is to the left."""

    def move_to(self, neighbour: int) -> RawStep:
        heading = headings_from(self.maze, self.tile)[neighbour]
        sides = len(self.maze.shape.ways_of(self.tile))
        self.counter += (heading - self.heading + sides // 2) % sides - sides // 2
        return self.go(heading, STRAIGHT)


def headings_from(maze: Maze, tile: int) -> dict[int, int]:
    """The heading of each open neighbour."""
    offsets = maze.openings.by_heading[maze.openings.pattern[tile]]
    return {tile + offset: heading for heading, offset in enumerate(offsets) if offset}


def bearings_from(maze: Maze, tile: int) -> dict[int, float]:
    headings = headings_from(maze, tile)
    return {each: maze.shape.bearing(tile, heading) for each, heading in headings.items()}


class Player:
    def __init__(self, maze: Maze) -> None:
        self.maze, self.walker = maze, CompassWalker(maze)
        self.cost = 0
        self.poses = array("i", [self.walker.report(STAND)[2]])
        self.seen: Mask = np.zeros(len(maze.tiles), np.bool_)
        # The ways between which the latest arrow could not choose.
        self.fork: list[int] = []
        self._look_around()

    def move_to(self, neighbour: int) -> None:
        self.fork = []
        if not self.walker.at_exit:
            self.poses.append(self.walker.move_to(neighbour)[2])
            self.cost += ENTRY_COST[self.maze.tiles[neighbour]]
            self._look_around()

    def steer(self, arrow: float) -> None:
        """Go the way of an arrow, given as a bearing. At a `fork`, a second arrow chooses."""
        bearings = bearings_from(self.maze, self.walker.tile)
        off = {each: angle_between(bearing, arrow) for each, bearing in bearings.items()}
        fork, self.fork = sorted(self.fork, key=off.__getitem__), []
        if fork and off[fork[0]] < 90:
            ways = fork[:1] if self._singles_out(fork, off) else fork
        else:
            ways = [each for each in off if off[each] <= OWN_SECTOR]
            ways = ways or [each for each in off if off[each] <= WIDE_SECTOR]
        if len(ways) == 1:
            self.move_to(ways[0])
        else:
            self.fork = ways

    @staticmethod
    def _singles_out(fork: list[int], off: dict[int, float]) -> bool:
        """An arrow held down stops at a fork of two. Of three, it takes the middle way."""
        return len(fork) > 2 or off[fork[1]] > WIDE_SECTOR

    def head_for(self, target: int, *, in_fog: bool = False) -> None:
        """Go to a place nearby, if no detour is needed: the pointer solves nothing."""
        shape, goal = self.maze.shape, self.maze.position(target)

        def routes(tile: int, left: int) -> Iterator[list[int]]:
            if tile == target:
                yield []
            for each in self.maze.openings.neighbours(tile) if left else ():
                is_nearer = shape.fewest_moves(self.maze.position(each), goal) < left
                if is_nearer and (self.seen[each] or not in_fog):
                    yield from ([each, *rest] for rest in routes(each, left - 1))

        here = self.walker.tile
        moves = shape.fewest_moves(self.maze.position(here), goal)
        if moves <= LONGEST_STRIDE:
            for place in next(routes(here, max(moves, 1)), []):
                self.move_to(place)

    def _look_around(self) -> None:
        self.seen[self.walker.tile] = True
        for tile, bearing in bearings_from(self.maze, self.walker.tile).items():
            for _ in range(SIGHT):
                self.seen[tile] = True
                onwards = bearings_from(self.maze, tile).items()
                ahead = [
                    each for each, way in onwards if angle_between(way, bearing) < STRAIGHT_ENOUGH
                ]
                if not ahead:
                    break
                tile = ahead[0]
