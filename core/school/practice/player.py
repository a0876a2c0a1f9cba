"""Someone who walks a maze by hand: where they can go, and what they have seen."""

from array import array
from collections.abc import Iterator

import numpy as np

from core.maze import Maze
from core.shapes.shape import MAX_SIDES
from core.solvers.walker import Walker
from core.steps import STRAIGHT, Pose, RawStep
from core.structures.arrays import Mask

SIGHT = 12  # places, along a straight corridor
STRAIGHT_ENOUGH = 20  # degrees
# A quick drag skips places. More than this is no longer the user's own walk.
LONGEST_STRIDE = 4
# An arrow key takes a way within the first angle of it or, if there is none, within the second.
OWN_SECTOR, WIDE_SECTOR = 45.5, 67.5


def turn_between(first: float, second: float) -> float:
    """Give the turn from one bearing to another, in degrees to the right: from −180 to 180."""
    return (second - first + 180) % 360 - 180


class CompassWalker(Walker):
    """Counts turns as Pledge does with the right hand on the wall: turning back is to the left."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        # Facing a wall, Pledge might begin with three left turns where a person makes one right.
        self.heading = min(headings_from(maze, self.tile).values(), default=self.heading)

    def move_to(self, neighbour: int) -> RawStep:
        heading = headings_from(self.maze, self.tile)[neighbour]
        sides = len(self.maze.shape.ways_of(self.tile))
        self.counter += (heading - self.heading + sides // 2) % sides - sides // 2
        return self.go(heading, STRAIGHT)


def headings_from(maze: Maze, tile: int) -> dict[int, int]:
    """Map each open neighbour of a tile to the heading that leads to it."""
    offsets = maze.openings.by_heading[maze.openings.pattern[tile]]
    return {tile + offset: heading for heading, offset in enumerate(offsets) if offset}


def bearings_from(maze: Maze, tile: int) -> dict[int, float]:
    headings = headings_from(maze, tile)
    return {each: maze.shape.bearing(tile, heading) for each, heading in headings.items()}


class Player:
    """A user's walk through a maze. An *arrow* is a key's bearing: 0 is up, and 90 is right."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.walker = maze, CompassWalker(maze)
        self.cost = 0
        # A `Pose` for each move, with the heading by which it left. The last left `came_from`.
        self.poses, self.came_from = array("i", [self.walker.heading]), self.walker.tile
        self.seen: Mask = np.zeros(len(maze.tiles), np.bool_)
        self.kinds_seen = {maze.tiles[self.walker.tile]}
        # If the latest arrow could mean several ways: the second arrow for each.
        self.fork: dict[int, int] = {}
        self._look_around()

    @property
    def bearing(self) -> float:
        return self.maze.shape.bearing(self.came_from, Pose.of(self.poses[-1]).heading)

    def move_to(self, neighbour: int) -> None:
        self.fork, walker = {}, self.walker
        if not walker.at_exit:
            self.came_from, heading = walker.tile, headings_from(self.maze, walker.tile)[neighbour]
            walker.move_to(neighbour)
            self.poses.append(MAX_SIDES * walker.counter + heading)
            self.cost += self.maze.terrain[neighbour]
            self._look_around()

    def steer(self, arrow: int) -> None:
        if arrow in self.fork:
            self.move_to(self.fork[arrow])
            return
        bearings = bearings_from(self.maze, self.walker.tile).items()
        leanings = sorted((turn_between(arrow, bearing), each) for each, bearing in bearings)
        ways = [each for leaning, each in leanings if abs(leaning) <= OWN_SECTOR]
        ways = ways or [each for leaning, each in leanings if abs(leaning) <= WIDE_SECTOR]
        self.fork = {}
        if len(ways) == 1:
            self.move_to(ways[0])
        elif ways and not self.walker.at_exit:
            self.fork = {(arrow - 90) % 360: ways[0], (arrow + 90) % 360: ways[-1]}
            if len(ways) > 2:
                self.fork[arrow] = ways[1]

    def head_for(self, target: int, *, in_fog: bool = False) -> None:
        """Walk to a nearby place, but never by a detour: a click must not solve the maze."""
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
                self.kinds_seen.add(self.maze.tiles[tile])
                ways = bearings_from(self.maze, tile).items()
                turns = {to: abs(turn_between(way, bearing)) for to, way in ways}
                ahead = [to for to, turn in turns.items() if turn < STRAIGHT_ENOUGH]
                if not ahead:
                    break
                tile = ahead[0]
