"""D* Lite: a robot plans as if the unseen were floor, and mends its plan at each surprise.

It searches from the exits towards itself, so that its costs stay true when it moves. Each place has
two: g, its cost to an exit when it was last taken from the queue, and rhs, the best that its
neighbours' g offer now. Where they differ the place is out of date, and waits in the queue.
"""

from array import array
from collections import defaultdict

from core.algorithms import Algorithm, Line, Option, Promise, StateView
from core.maze import EXIT, Maze
from core.shapes import Need
from core.solvers import loop_removal
from core.solvers.outcome import Outcome, exhausted
from core.solvers.robot_map import RobotMap
from core.steps import NO_WAY, Event, Steps
from core.structures.int_tables import INFINITE
from core.structures.keyed_queue import Key, KeyedQueue


def dstar_lite(maze: Maze, reuse: str) -> Steps[Outcome]:
    """Walk to an exit, always by a way that is the cheapest as far as the robot knows."""
    robot, known = maze.require_ends(), RobotMap(maze)
    walk = array("i", [robot])
    yield Event.STAND, robot, 0
    yield from known.look_around(robot)
    planner = Planner(known, robot)
    yield from planner.plan()

    while planner.g[robot] != INFINITE:
        robot = planner.best_neighbour(robot)
        walk.append(robot)
        yield Event.ADVANCE, robot, planner.g[robot]
        if maze.tiles[robot] == EXIT:
            yield Event.ARRIVE, robot, 0
            return (yield from loop_removal.remove_loops(maze, walk))
        if changed := (yield from known.look_around(robot)):
            if reuse == "yes":
                yield from planner.mend(robot, changed)
            else:
                yield from planner.discard()
                planner = Planner(known, robot)
                yield from planner.plan()
    return (yield from exhausted(maze))


class Planner:
    """The costs to the exits on the robot's map, as far as the robot needs them."""

    def __init__(self, known: RobotMap, robot: int) -> None:
        self.known, self.robot = known, robot
        self.g = defaultdict[int, int](lambda: INFINITE)
        self.rhs = defaultdict[int, int](lambda: INFINITE)
        self.queue = KeyedQueue()
        # When the robot moves, every estimate may fall by as much. Rather than lower all the keys
        # in the queue, that much is added to the new ones.
        self.key_offset = 0

    def plan(self) -> Steps[None]:
        yield Event.NEW_PLAN, self.robot, 0
        for exit_tile in self.known.maze.exits.data:
            yield from self.set_rhs(exit_tile, 0)
        yield from self.search()

    def mend(self, robot: int, changed: list[int]) -> Steps[None]:
        self.key_offset += self.known.estimate(self.robot, robot)
        self.robot = robot
        for place in changed:
            yield from self.set_rhs(place, self.best_offer(place))
        yield from self.search()

    def search(self) -> Steps[None]:
        """Bring places up to date, until none that is left could matter to the robot."""
        g, rhs, robot = self.g, self.rhs, self.robot
        while lowest := self.queue.lowest():
            key, place = lowest
            if key >= self.key(robot) and g[robot] == rhs[robot]:
                break
            if key < self.key(place):  # it was queued before the robot moved
                self.queue.put(place, self.key(place))
                continue
            self.queue.remove(place)
            if rhs[place] < g[place]:
                g[place] = rhs[place]
                yield Event.LOWER, place, g[place]
                for step, length in self.known.moves[place]:
                    offer = length * self.known.terrain[place] + g[place]
                    if offer < rhs[place + step]:
                        yield from self.set_rhs(place + step, offer)
            else:
                too_low, g[place] = g[place], INFINITE
                yield Event.RAISE, place, too_low
                for each in place, *self.known.neighbours(place):
                    yield from self.set_rhs(each, self.best_offer(each))
        if g[robot] != INFINITE:
            yield Event.PLANNED, robot, g[robot]

    def key(self, place: int) -> Key:
        """Like c + h in A*, with h the distance to the robot. Of equals, the lower cost wins."""
        cost = min(self.g[place], self.rhs[place])
        return cost + self.known.estimate(self.robot, place) + self.key_offset, cost

    def set_rhs(self, place: int, rhs: int) -> Steps[None]:
        """Note a place's rhs, and keep it in the queue for just as long as its g differs."""
        is_queued, is_new = place in self.queue.keys, rhs != self.rhs[place]
        self.rhs[place] = rhs
        value = NO_WAY if rhs == INFINITE else rhs
        if rhs != self.g[place] and (is_new or not is_queued):
            self.queue.put(place, self.key(place))
            yield Event.REQUEUE if is_queued else Event.ENQUEUE, place, value
        elif rhs == self.g[place] and is_queued:
            self.queue.remove(place)
            yield Event.DEQUEUE, place, value

    def offers(self, place: int) -> dict[int, int]:
        """What it costs to reach an exit through each neighbour."""
        return {
            place + step: length * self.known.terrain[place + step] + self.g[place + step]
            for step, length in self.known.moves[place]
        }

    def best_offer(self, place: int) -> int:
        if self.known.maze.tiles[place] == EXIT:
            return 0
        return min([INFINITE, *self.offers(place).values()])

    def best_neighbour(self, place: int) -> int:
        offers = self.offers(place)
        return min(offers, key=offers.__getitem__)

    def discard(self) -> Steps[None]:
        for place in self.queue.keys:
            yield Event.DISCARD, place, 0


ALGORITHM = Algorithm(
    name="dstar-lite",
    title="D* Lite",
    summary="A robot that knows where the exits are, but sees only what is next to it. It plans as "
    "if the unseen were floor. When it meets a wall, it mends only the part of its search that the "
    "wall has made wrong.",
    guarantee=Promise.SOME,
    steps=dstar_lite,
    state_view=StateView.PLAN,
    needs=Need.COSTS_ABOVE_ZERO,
    options=(
        Option(
            "reuse",
            "Reuse",
            "With no, it searches afresh at each surprise. A race of the two shows what mending "
            "saves",
            "yes",
            choices=("yes", "no"),
        ),
    ),
    script=(
        Line(
            "take the unseen for floor",
            {Event.STAND: "The robot starts at {tile}. It knows where the exits are, and no more."},
        ),
        Line("until the robot is on an exit:", {Event.ARRIVE: "It has reached the exit {tile}."}),
        Line(
            "look round",
            {
                Event.SEE_WALL: "It sees a wall {wall}, where it expected none.",
                Event.SEE_COST: "It sees that {tile} costs {value}, and not 1.",
            },
            depth=1,
        ),
        Line(
            "with no search to reuse, begin at the exits",
            {
                Event.NEW_PLAN: "A new search begins, from the exits to {tile}. Every g is ∞.",
                Event.DISCARD: "Threw away the entry for {tile}: nothing is reused.",
            },
            depth=1,
        ),
        Line(
            "queue each place whose g differs from rhs, its best way on",
            {
                Event.ENQUEUE: "The best way on from {tile} costs rhs {value}. That is not its g, "
                "so it joins the queue.",
                Event.REQUEUE: "The best way on from {tile} now costs rhs {value}. It stays in the "
                "queue.",
                Event.DEQUEUE: "The best way on from {tile} costs rhs {value}. That is its g, so "
                "it leaves the queue.",
            },
            depth=1,
        ),
        Line(
            "while the lowest key could matter:",
            {Event.PLANNED: "The plan is ready: as far as the robot knows, it costs {value}."},
            depth=1,
        ),
        Line(
            "if its g is too high, make it rhs",
            {Event.LOWER: "Took {tile} from the queue: its g falls to {value}."},
            depth=2,
        ),
        Line(
            "if its g is too low, make it ∞",
            {Event.RAISE: "Took {tile} from the queue: its g of {value} is too low, and is reset."},
            depth=2,
        ),
        Line(
            "if the robot's g is ∞, there is no path",
            {Event.EXHAUSTED: "Even if all the unseen is floor, no exit can be reached."},
            depth=1,
        ),
        Line(
            "move to the best neighbour",
            {Event.ADVANCE: "It follows its plan to {tile}. The rest should cost {value}."},
            depth=1,
        ),
        *loop_removal.SCRIPT,
    ),
)
