"""Someone inside the maze, who sees only the walls around them."""

from array import array

import numpy as np

from core.algorithms import Line, Option
from core.maze import DIRECTIONS, Heading, Maze, Tile
from core.solvers.loop_removal import remove_loops
from core.solvers.outcome import Outcome, Status
from core.steps import Event, RawStep, Steps
from core.structures.regions import reachable

RIGHT, LEFT, BACK = 1, -1, 2
TURN_OF_HAND = {"right": RIGHT, "left": LEFT}
HAND = Option("hand", "Hand", "Which hand stays on the wall", "right", choices=tuple(TURN_OF_HAND))

ARRIVED = Line("at an exit, stop", {Event.ARRIVE: "Arrived at the exit {tile}."}, depth=1)
STOOD = {Event.STAND: "Standing on the start {tile}, facing {heading}."}

_EXIT = int(Tile.EXIT)


class Walker:
    """Each turn and each move returns the step that describes it."""

    def __init__(self, maze: Maze, heading: int = Heading.NORTH) -> None:
        self.maze = maze
        self.tile = maze.require_ends()
        self.heading = int(heading)
        self.counter = 0  # right turns less left turns
        self.at_exit = False
        self.walk = array("i", [self.tile])
        self._sides, self._strides = maze.sides, maze.strides

    def is_open(self, turn: int = 0) -> int:
        """Whether one can go ahead, or to the side that `turn` would face."""
        return self._sides[self.tile] >> (self.heading + turn) % 4 & 1

    def report(self, event: Event) -> RawStep:
        return event, self.tile, 4 * self.counter + self.heading

    def turn(self, turn: int, event: Event) -> RawStep:
        self.heading = (self.heading + turn) % 4
        self.counter += turn
        return self.report(event)

    def advance(self, event: Event) -> RawStep:
        self.tile += self._strides[self.heading]
        self.walk.append(self.tile)
        self.at_exit = self.maze.tiles[self.tile] == _EXIT
        return self.report(event)

    def arrive(self) -> Steps[Outcome]:
        yield self.report(Event.ARRIVE)
        return (yield from remove_loops(self.maze, self.walk))

    def give_up(self, lap_start: int | None = None, hand: int = RIGHT) -> Steps[Outcome]:
        """End without a path. If the walk went round a wall, it did so from `lap_start` on."""
        yield self.report(Event.GIVE_UP)
        # The walker cannot know whether there was a path; the verdict looks from above.
        if not reachable(self.maze).ravel()[self.maze.exits].any():
            return Outcome(Status.UNREACHABLE)
        if lap_start is None:
            return Outcome(Status.STUCK)
        lap = np.asarray(self.walk)[lap_start:]
        return Outcome(Status.STUCK, lap=lap, circled=self._wall_at(hand))

    def _wall_at(self, hand: int) -> int | None:
        """The wall tile on that side, or None at the edge of a maze with no frame."""
        dx, dy = DIRECTIONS[(self.heading + hand) % 4]
        x, y = self.maze.position(self.tile)
        return self.maze.index(x + dx, y + dy) if self.maze.contains(x + dx, y + dy) else None
