"""D* Lite: a robot plans as if there were no walls, and mends its plan at each one it sees.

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
        """Rank a place as A* does, by its cost plus its distance to the robot, then by its cost."""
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
        """Give the cost of reaching an exit through each neighbour."""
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


_BEGUN = {
    Event.NEW_PLAN: "A new search begins, from the exits to the robot at {tile}. No cost is known.",
    Event.DISCARD: "Dropped {tile} from the queue: nothing is reused.",
}

ALGORITHM = Algorithm(
    name="dstar-lite",
    title="D* Lite",
    summary="A robot that sees only what is next to it, and believes that there is no wall "
    "anywhere else. It searches from the exits to itself, and follows that plan. When a wall "
    "surprises it, it corrects only the costs that the wall has made wrong.",
    guarantee=Promise.SOME,
    steps=dstar_lite,
    state_view=StateView.PLAN,
    keeps="queue",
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
            "believe in no wall until it is seen",
            {
                Event.STAND: "The robot starts at {tile}. It knows where the exits are, and "
                "believes that no wall is in the way."
            },
        ),
        Line("until the robot is on an exit:", {Event.ARRIVE: "It has reached the exit {tile}."}),
        Line(
            "look round for surprises",
            {
                Event.SEE_WALL: "Surprise: it sees a wall {wall}, where it expected none.",
                Event.SEE_COST: "Surprise: {tile} costs {value}, and it believed 1.",
            },
            depth=1,
        ),
        Line("the first time, search from the exits", _BEGUN, 1, ("reuse", "yes")),
        Line("at each surprise, search afresh from the exits", _BEGUN, 1, ("reuse", "no")),
        Line(
            "queue each place whose noted cost g is out of date",
            {
                Event.ENQUEUE: "From {tile}, the best way to an exit now costs {value} (rhs). The "
                "robot's note (g) is out of date, so the place joins the queue.",
                Event.REQUEUE: "From {tile}, the best way to an exit now costs {value} (rhs). The "
                "place stays in the queue.",
                Event.DEQUEUE: "The cost noted for {tile}, {value}, is right after all. The place "
                "leaves the queue.",
            },
            depth=1,
        ),
        Line(
            "while the queue could change the plan:",
            {Event.PLANNED: "The plan is ready. Without another surprise, it will cost {value}."},
            depth=1,
        ),
        Line(
            "take a place, and note its better cost",
            {
                Event.LOWER: "Took {tile} from the queue. The robot now believes that it costs "
                "{value} to reach an exit from there."
            },
            depth=2,
        ),
        Line(
            "or forget its cost, if that was too low",
            {
                Event.RAISE: "Took {tile} from the queue. Since the surprise, its cost of {value} "
                "is too low: the robot forgets it."
            },
            depth=2,
        ),
        Line(
            "if no plan is left, there is no path",
            {Event.EXHAUSTED: "The walls that the robot has seen cut it off from every exit."},
            depth=1,
        ),
        Line(
            "make the plan's next move",
            {Event.ADVANCE: "It follows its plan to {tile}. The rest should cost {value}."},
            depth=1,
        ),
        *loop_removal.SCRIPT,
    ),
)
