"""The wall follower: one hand on the wall, and never let go."""

from core.algorithms import Algorithm, Guarantee, Insight, Line
from core.maze import Maze
from core.solvers import loop_removal
from core.solvers.outcome import Outcome
from core.solvers.walker import ARRIVED, HAND, STOOD, TURN_OF_HAND, Walker
from core.steps import Event, Steps

# Looking a member up on an enum is slow in an inner loop.
FOLLOW, TURN_TOWARD, TURN_AWAY = Event.FOLLOW, Event.TURN_TOWARD, Event.TURN_AWAY


def wall_follower(maze: Maze, hand: str) -> Steps[Outcome]:
    """Solve any perfect maze, in linear time."""
    side = TURN_OF_HAND[hand]
    walker = Walker(maze)
    walker.heading = next((turn for turn in range(4) if not walker.is_open(turn + side)), 0)
    yield walker.report(Event.STAND)

    if walker.is_open(side):
        while walker.is_open() and not walker.at_exit:
            yield walker.advance(Event.STRAIGHT)
        if not walker.at_exit:
            yield walker.turn(-side, Event.TOUCH)

    lap_start = len(walker.walk) - 1
    if (yield from follow_wall(walker, side, leave_at_zero=False)):
        return (yield from walker.give_up(lap_start, side))
    return (yield from walker.arrive())


def follow_wall(walker: Walker, side: int, *, leave_at_zero: bool) -> Steps[bool]:
    """Keep the wall on `side`. Returns whether the walker went all the way round it.

    Following a wall can be undone move by move, so the first pose to come back is the first
    pose of all: there is no need to remember the others.
    """
    first_tile, first_heading = walker.tile, walker.heading
    while not walker.at_exit:
        if walker.is_open(side):
            yield walker.turn(side, TURN_TOWARD)
            if leave_at_zero and walker.counter == 0:
                break
            yield walker.advance(FOLLOW)
        elif walker.is_open():
            yield walker.advance(FOLLOW)
        else:
            yield walker.turn(-side, TURN_AWAY)
        if walker.tile == first_tile and walker.heading == first_heading:
            return True
    return False


FOLLOWED = {FOLLOW: "Moved {heading} to {tile}, with the wall on the {hand}."}

ALGORITHM = Algorithm(
    name="wall-follower",
    title="Wall follower",
    summary="Keeps one hand on a wall and never lets go. It needs no map and no memory, but if "
    "that wall is an island, it goes round for ever.",
    guarantee=Guarantee.PERFECT_MAZES,
    steps=wall_follower,
    insight=Insight.DIAL,
    options=(HAND,),
    script=(
        Line(
            "put a hand on a wall, walking to one if need be",
            STOOD
            | {
                Event.STRAIGHT: "No wall to hold yet: moved {heading} to {tile}.",
                Event.TOUCH: "Met a wall, and turned {other_hand} to put a hand on it.",
            },
        ),
        Line("repeat:"),
        Line(
            "if the wall falls away, turn towards it",
            {TURN_TOWARD: "The wall falls away: turned {hand}, to face {heading}."},
            depth=1,
        ),
        Line("if the way ahead is open, move", FOLLOWED, depth=1),
        Line(
            "otherwise turn away from the wall",
            {TURN_AWAY: "A wall is ahead: turned {other_hand}, to face {heading}."},
            depth=1,
        ),
        Line(
            "on the same tile with the same heading, give up",
            {Event.GIVE_UP: "Back on {tile}, facing {heading} again: this would go on for ever."},
            depth=1,
        ),
        ARRIVED,
        *loop_removal.SCRIPT,
    ),
)
