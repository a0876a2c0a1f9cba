"""Pledge's algorithm: wall following, with a turn counter that says when to let go."""

from core.algorithms import Algorithm, Guarantee, Insight, Line, Option
from core.maze import Heading, Maze
from core.solvers import loop_removal
from core.solvers.outcome import Outcome
from core.solvers.walker import ARRIVED, HAND, STOOD, TURN_OF_HAND, Walker
from core.solvers.wall_follower import FOLLOWED, follow_wall
from core.steps import Event, Steps


def pledge(maze: Maze, hand: str, heading: str) -> Steps[Outcome]:
    """Reach any exit that is in or beside the outer wall."""
    side = TURN_OF_HAND[hand]
    walker = Walker(maze, Heading[heading.upper()])
    yield walker.report(Event.STAND)

    while not walker.at_exit:
        if walker.is_open():
            yield walker.advance(Event.STRAIGHT)
            continue
        yield walker.turn(-side, Event.TOUCH)
        lap_start = len(walker.walk) - 1
        # Round an island the counter reaches 0 within one lap. A whole lap means the outer wall,
        # where every further lap only winds the counter four turns further from 0.
        if (yield from follow_wall(walker, side, leave_at_zero=True)):
            return (yield from walker.give_up(lap_start, side))
        if not walker.at_exit:
            yield walker.report(Event.LEAVE)
    return (yield from walker.arrive())


ALGORITHM = Algorithm(
    name="pledge",
    title="Pledge",
    summary="Walks straight, and follows any wall that it meets while counting its turns. It lets "
    "go only when the counter is back at 0, which frees it from islands. Facing the right way "
    "is not enough: a multiple of 4 is not 0.",
    guarantee=Guarantee.OUTER_EXITS,
    steps=pledge,
    insight=Insight.DIAL,
    options=(
        HAND,
        Option(
            "heading",
            "Heading",
            "The direction in which to walk while the counter is 0",
            "north",
            choices=tuple(heading.name.lower() for heading in Heading),
        ),
    ),
    script=(
        Line("set the counter to 0, and repeat:", STOOD),
        Line(
            "walk straight until a wall",
            {
                Event.STRAIGHT: "The counter is 0: moved straight {heading} to {tile}.",
                Event.TOUCH: "Met a wall and turned {other_hand}. Counter {counter}.",
            },
            depth=1,
        ),
        Line("follow the wall", FOLLOWED, depth=1),
        Line(
            "count +1 for a right turn, −1 for a left turn",
            {
                Event.TURN_TOWARD: "The wall falls away: turned {hand}. Counter {counter}.",
                Event.TURN_AWAY: "A wall is ahead: turned {other_hand}. Counter {counter}.",
            },
            depth=2,
        ),
        Line(
            "at 0, leave the wall",
            {Event.LEAVE: "The counter is back at 0: let go of the wall at {tile}."},
            depth=2,
        ),
        Line(
            "after a whole lap, give up",
            {Event.GIVE_UP: "Back on {tile}, facing {heading}. Counter {counter}: no nearer to 0."},
            depth=2,
        ),
        ARRIVED,
        *loop_removal.SCRIPT,
    ),
)
