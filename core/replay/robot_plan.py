"""What the robot of D* Lite knows and plans, at any position of its run."""

import numpy as np

from core.maze import EXIT, Maze
from core.replay.tiles import Replay
from core.solvers.robot_map import RobotMap
from core.steps import IS_EXPLORING, IS_VISIT, NO_WAY, Event, is_among
from core.structures.arrays import Coordinates, Indices, Mask
from core.structures.int_tables import INFINITE

_SURPRISES = is_among(frozenset({Event.SEE_WALL, Event.SEE_COST}))
_SETS_G = is_among(frozenset({Event.LOWER, Event.RAISE}))
_SETS_RHS = is_among(frozenset({Event.ENQUEUE, Event.REQUEUE, Event.DEQUEUE}))


class _Costs:
    """Rebuilds g and rhs at a position of the run. Going forwards, no step is read twice."""

    def __init__(self, replay: Replay) -> None:
        self._trace, self._position = replay.trace, 0
        self.g, self.rhs = np.full((2, len(replay.codes)), INFINITE)

    def seek(self, position: int) -> None:
        first = self._position if self._position <= position else 0
        new_plans = np.flatnonzero(self._trace.events[first:position] == Event.NEW_PLAN)
        if len(new_plans) or not first:
            first += int(new_plans.max(initial=0))
            self.g[:] = self.rhs[:] = INFINITE
        trace, span, self._position = self._trace, slice(first, position), position
        events, tiles, values = trace.events[span], trace.tiles[span], trace.values[span]
        for table, is_set in (self.g, _SETS_G[events]), (self.rhs, _SETS_RHS[events]):
            is_infinite = (values[is_set] == NO_WAY) | (events[is_set] == Event.RAISE)
            table.put(tiles[is_set], np.where(is_infinite, np.int64(INFINITE), values[is_set]))
        discarded = tiles[events == Event.DISCARD]
        self.rhs[discarded] = self.g[discarded]


class PlanReplay:
    def __init__(self, replay: Replay, maze: Maze) -> None:
        self._replay, self._trace, self._maze = replay, replay.trace, maze
        self._map = RobotMap(maze)
        # For each tile, the position at which it comes in sight, from the steps read so far.
        self._seen_at, self._steps_read = np.full(len(maze.tiles), INFINITE), 0
        self._costs, self._costs_of_plan = _Costs(replay), _Costs(replay)
        self._plan: tuple[int, Indices] | None = None

    @property
    def place(self) -> int:
        """Where the robot stands."""
        visits = self._replay.latest([Event.STAND, Event.ADVANCE], 1)
        return int(self._trace.tiles[visits[0]]) if len(visits) else self._maze.require_ends()

    @property
    def walk(self) -> Indices:
        done = slice(self._replay.position)
        return self._trace.tiles[done][IS_VISIT[self._trace.events[done]]]

    @property
    def seen(self) -> Mask:
        """The tiles that the robot has had in sight."""
        return self._seen_by(self._replay.position)

    @property
    def costs(self) -> tuple[Indices, Indices]:
        """g and rhs, by tile."""
        self._costs.seek(self._replay.position)
        return self._costs.g, self._costs.rhs

    def queue(self) -> list[tuple[int, int]]:
        """List the out-of-date places, lowest first, each with its cost plus its estimate."""
        (g, rhs), robot = self.costs, self.place
        tiles = np.flatnonzero(g != rhs)
        keys = (
            (cost + self._map.estimate(robot, tile), cost, tile)
            for tile, cost in zip(tiles.tolist(), np.minimum(g, rhs)[tiles].tolist(), strict=True)
        )
        return [(tile, key) for key, _, tile in sorted(keys)]

    @property
    def explored(self) -> Indices:
        """The places that have been walked on or taken from the queue, without any wall."""
        done, is_explored = slice(self._replay.position), np.zeros_like(self._maze.floor)
        is_explored[self._trace.tiles[done][IS_EXPLORING[self._trace.events[done]]]] = True
        return np.flatnonzero(is_explored & self._maze.floor)

    def cost_shares(self, places: Indices) -> Coordinates:
        """Give each place's g as a share of the run's highest, or 0 if it has been forgotten."""
        recorded, g = slice(len(self._replay)), self.costs[0][places]
        highest = self._trace.values[recorded][self._trace.events[recorded] == Event.LOWER]
        shares: Coordinates = np.where(g == INFINITE, 0, g) / highest.max(initial=1)
        return shares

    @property
    def surprises(self) -> Indices:
        """The places from which the robot has seen something that it did not expect."""
        is_surprise = _SURPRISES[self._trace.events[: self._replay.position]]
        return self._trace.tiles[np.flatnonzero(is_surprise[1:] & ~is_surprise[:-1])]

    @property
    def next_surprise(self) -> int | None:
        """The next position at which the robot has just looked round, and been surprised."""
        position = self._replay.position
        is_surprise = _SURPRISES[self._trace.events[position : len(self._replay)]]
        last_steps = np.flatnonzero(is_surprise[:-1] & ~is_surprise[1:])
        return position + int(last_steps[0]) + 1 if len(last_steps) else None

    @property
    def is_blocked(self) -> Mask:
        """For each move of the plan, whether a wall that the robot has since seen forbids it."""
        plan = self.plan
        return ~self._believed(self.seen).are_neighbours(plan[:-1], plan[1:])

    @property
    def plan(self) -> Indices:
        """The route from the robot to an exit. While it is being mended, the old one stays."""
        planned = self._replay.latest([Event.PLANNED], 1)
        if not len(planned):
            return planned
        step = int(planned[0])
        if not self._plan or self._plan[0] != step:
            self._plan = step, self._plan_made_at(step)
        moves = np.count_nonzero(IS_VISIT[self._trace.events[step : self._replay.position]])
        return self._plan[1][moves:]

    def _plan_made_at(self, step: int) -> Indices:
        """Go from the robot to an exit by the lowest costs, as the robot knew them at `step`."""
        maze, seen = self._maze, self._seen_by(step)
        patterns, table = self._believed(seen).move_patterns
        terrain = np.where(seen, np.frombuffer(maze.terrain, np.uint8), 1).data
        self._costs_of_plan.seek(step)
        g, plan = self._costs_of_plan.g.data, [self._trace[step].tile]
        while maze.tiles[here := plan[-1]] != EXIT:
            offers = {
                here + move: length * terrain[here + move] + g[here + move]
                for move, length in table[patterns[here]]
            }
            plan.append(min(offers, key=offers.__getitem__))
        return np.array(plan)

    def _believed(self, seen: Mask) -> Maze:
        """Build the maze that the robot believes in, which has only the walls that it has seen."""
        tiles = np.where(seen, self._maze.floor, self._map.empty.floor).tobytes()
        return Maze(self._maze.shape, tiles, rule=self._maze.rule)

    def _seen_by(self, position: int) -> Mask:
        first, seen_at = self._steps_read, self._seen_at.data
        for step in (first + np.flatnonzero(IS_VISIT[self._trace.events[first:position]])).tolist():
            for tile in self._map.in_sight(int(self._trace.tiles[step])):
                seen_at[tile] = min(seen_at[tile], step + 1)
        self._steps_read = max(first, position)
        return self._seen_at <= position
