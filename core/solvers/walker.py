"""Someone inside the maze, who sees only the walls around them."""

from array import array
from functools import cache, lru_cache

import numpy as np

from core.algorithms import Line, Option
from core.maze import EXIT, Maze
from core.shapes.shape import MAX_SIDES
from core.solvers.loop_removal import remove_loops
from core.solvers.outcome import Outcome, Status
from core.steps import ARRIVE, GIVE_UP, STAND, Event, RawStep, Steps

RIGHT, LEFT = 1, -1
SIDE_OF_HAND = {"right": RIGHT, "left": LEFT}
HAND = Option("hand", "Hand", "Which hand stays on the wall", "right", choices=tuple(SIDE_OF_HAND))

ARRIVED = Line("at an exit, stop", {ARRIVE: "Arrived at the exit {tile}."}, depth=1)
STOOD = {STAND: "Standing on the start {tile}, facing {heading}."}


class Walker:
    """A position and a heading in a maze. Each turn and move returns the step that describes it.

    A *heading* numbers the sides of the place that one stands on, clockwise. A move leaves the
    walker facing away from the side that they came in by.
    """

    def __init__(self, maze: Maze, bearing: float = 0) -> None:
        self.maze = maze
        self.tile = maze.require_ends()
        self.heading = maze.shape.facing(self.tile, bearing)
        self.counter = 0  # right turns less left turns
        self.at_exit = False
        self.walk = array("i", [self.tile])
        self._pattern, self._by_heading = maze.openings.pattern, maze.openings.by_heading
        self._sides = self._by_heading[self._pattern[self.tile]]
        self.behind = self.facing(len(self._sides) // 2)

    # Looking

    def facing(self, turns: int) -> int:
        """Give the heading after so many turns to the right."""
        return (self.heading + turns) % len(self._sides)

    def is_open(self, turns: int = 0) -> bool:
        """Whether one can go ahead, or the way that `turns` would face."""
        return self._sides[self.facing(turns)] != 0

    def open_headings(self) -> tuple[int, ...]:
        """List the open sides: straight ahead first, then ever sharper turns, right before left."""
        return _by_sharpness(self._sides, self.heading)

    def sides_passed(self, side: int) -> tuple[int, ...]:
        """List the headings between ahead and behind on that side, which a hand there can feel."""
        return _between(len(self._sides), self.heading, self.behind, side)

    def wall_falls_away(self, side: int) -> bool:
        return any(map(self._sides.__getitem__, self.sides_passed(side)))

    # Acting

    def report(self, event: Event) -> RawStep:
        return event, self.tile, MAX_SIDES * self.counter + self.heading

    def turn(self, side: int, event: Event) -> RawStep:
        self.heading = self.facing(side)
        self.counter += side
        return self.report(event)

    def face(self, bearing: float) -> None:
        self.heading = self.maze.shape.facing(self.tile, bearing)

    def put_hand_on_wall(self, side: int) -> None:
        """Put a hand on the wall just beside one's heading, and ignore what lies further round."""
        self.behind = self.facing(2 * side)

    def turn_away(self, side: int, event: Event) -> RawStep:
        """Turn so that the wall ahead comes under the hand on that side."""
        step = self.turn(-side, event)
        self.put_hand_on_wall(side)
        return step

    def advance(self, event: Event) -> RawStep:
        offset = self._sides[self.heading]
        self.tile += offset
        self.walk.append(self.tile)
        self.at_exit = self.maze.tiles[self.tile] == EXIT
        self._sides = sides = self._by_heading[self._pattern[self.tile]]
        self.behind = sides.index(-offset)
        self.heading = (self.behind + len(sides) // 2) % len(sides)
        return self.report(event)

    def go(self, heading: int, event: Event) -> RawStep:
        self.heading = heading
        return self.advance(event)

    # Ending

    def arrive(self) -> Steps[Outcome]:
        yield self.report(ARRIVE)
        return (yield from remove_loops(self.maze, self.walk))

    def give_up(self, lap: "Lap | None" = None) -> Steps[Outcome]:
        """End without a path, perhaps after a whole lap of one wall."""
        yield self.report(GIVE_UP)
        # The walker cannot know whether there was a path; the verdict looks from above.
        if not self.maze.is_solvable:
            return Outcome(Status.UNREACHABLE)
        if lap is None:
            return Outcome(Status.STUCK)
        circled = self.maze.shape.wall_at(lap.tile, lap.wall)
        return Outcome(Status.STUCK, lap=np.asarray(self.walk)[lap.first_move :], circled=circled)


class Lap:
    """Remembers the piece of wall on which a walker has just put a hand.

    Following a wall can be undone move by move, so the first piece to come round again is the
    first of all: there is no need to remember the others.
    """

    def __init__(self, walker: Walker, side: int) -> None:
        self._walker, self._side = walker, side
        self.tile, self.wall = walker.tile, walker.facing(side)
        self.first_move = len(walker.walk) - 1

    @property
    def is_complete(self) -> bool:
        walker, side = self._walker, self._side
        return (
            walker.tile == self.tile
            and self.wall in walker.sides_passed(side)
            and not walker.wall_falls_away(side)
        )


@cache
def _between(sides: int, heading: int, behind: int, side: int) -> tuple[int, ...]:
    count = ((behind - heading) * side - 1) % sides
    return tuple((heading + side * turns) % sides for turns in range(1, count + 1))


@lru_cache(maxsize=4096)
def _by_sharpness(offsets: tuple[int, ...], heading: int) -> tuple[int, ...]:
    turns = sorted(range(1 - len(offsets), len(offsets)), key=lambda each: (abs(each), -each))
    headings = dict.fromkeys((heading + each) % len(offsets) for each in turns)
    return tuple(each for each in headings if offsets[each])
