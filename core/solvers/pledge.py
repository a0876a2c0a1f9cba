"""Pledge's algorithm: wall following, with a turn counter that says when to let go."""

from core.algorithms import Algorithm, Line, Option, Promise, StateView
from core.maze import Maze
from core.shapes import Need
from core.solvers import loop_removal
from core.solvers.outcome import Outcome
from core.solvers.walker import ARRIVED, HAND, SIDE_OF_HAND, STOOD, Lap, Walker
from core.solvers.wall_follower import FOLLOWED, along_the_wall
from core.steps import GIVE_UP, LEAVE, STAND, STRAIGHT, TOUCH, TURN_AWAY, TURN_TOWARD, Steps

BEARINGS = {"north": 0, "east": 90, "south": 180, "west": 270}


def pledge(maze: Maze, hand: str, heading: str) -> Steps[Outcome]:
    """Reach any exit that is in or beside the outer wall."""
    side = SIDE_OF_HAND[hand]
    walker = Walker(maze, BEARINGS[heading])
    yield walker.report(STAND)

    while not walker.at_exit:
        if walker.is_open():
            yield walker.advance(STRAIGHT)
            continue

        yield walker.turn_away(side, TOUCH)
        lap = Lap(walker, side)
        while walker.counter != 0 and not walker.at_exit:
            yield along_the_wall(walker, side)
            # Round an island the counter reaches 0 within one lap. So this is the outer wall,
            # where every further lap only winds the counter a full turn further from 0.
            if lap.is_complete:
                return (yield from walker.give_up(lap))
        if walker.counter == 0:
            yield walker.report(LEAVE)
    return (yield from walker.arrive())


ALGORITHM = Algorithm(
    name="pledge",
    title="Pledge",
    summary="Walks straight, and follows any wall that it meets while counting its turns. It lets "
    "go only when the counter is back at 0, which frees it from islands. Facing the right way "
    "is not enough: a full turn is not 0.",
    guarantee=Promise.OUTER,
    steps=pledge,
    needs=(Need.STRAIGHT_AHEAD, Need.NO_CROSSINGS),
    state_view=StateView.DIAL,
    options=(
        HAND,
        Option(
            "heading",
            "Heading",
            "The direction in which to walk while the counter is 0",
            "north",
            choices=tuple(BEARINGS),
        ),
    ),
    script=(
        Line("set the counter to 0, and repeat:", STOOD),
        Line(
            "walk straight until a wall",
            {
                STRAIGHT: "The counter is 0: moved straight {heading} to {tile}.",
                TOUCH: "Met a wall and turned {other_hand}. Counter {counter}.",
            },
            depth=1,
        ),
        Line("follow the wall", FOLLOWED, depth=1),
        Line(
            "count +1 for a right turn, −1 for a left turn",
            {
                TURN_TOWARD: "The wall falls away: turned {hand}. Counter {counter}.",
                TURN_AWAY: "A wall is ahead: turned {other_hand}. Counter {counter}.",
            },
            depth=2,
        ),
        Line(
            "at 0, leave the wall",
            {LEAVE: "The counter is back at 0: let go of the wall at {tile}."},
            depth=2,
        ),
        Line(
            "after a whole lap, give up",
            {GIVE_UP: "Back on {tile}, facing {heading}. Counter {counter}: no nearer to 0."},
            depth=2,
        ),
        ARRIVED,
        *loop_removal.SCRIPT,
    ),
)
