"""The wall follower: one hand on the wall, and never let go."""

from core.algorithms import Algorithm, Line, Promise, StateView
from core.maze import Maze
from core.shapes.shape import MAX_SIDES
from core.solvers import loop_removal
from core.solvers.outcome import Outcome
from core.solvers.walker import ARRIVED, HAND, SIDE_OF_HAND, STOOD, Lap, Walker
from core.steps import FOLLOW, STAND, STRAIGHT, TOUCH, TURN_AWAY, TURN_TOWARD, Event, RawStep, Steps

NORTH = 0


def wall_follower(maze: Maze, hand: str) -> Steps[Outcome]:
    """Solve any perfect maze, in linear time."""
    side = SIDE_OF_HAND[hand]
    walker = Walker(maze, NORTH)
    yield from find_a_wall(walker, side)

    lap = Lap(walker, side)
    while not walker.at_exit:
        yield along_the_wall(walker, side)
        if lap.is_complete:
            return (yield from walker.give_up(lap))
    return (yield from walker.arrive())


def along_the_wall(walker: Walker, side: int) -> RawStep:
    """Make one turn or one move, keeping the wall on that side."""
    if walker.wall_falls_away(side):
        return walker.turn(side, TURN_TOWARD)
    if walker.is_open():
        return walker.advance(FOLLOW)
    return walker.turn_away(side, TURN_AWAY)


def find_a_wall(walker: Walker, side: int) -> Steps[None]:
    """Face along a wall beside the start or, if there is none, walk north to one."""
    turns = next((each for each in range(MAX_SIDES) if not walker.is_open(each + side)), 0)
    walker.heading = walker.facing(turns)
    walker.put_hand_on_wall(side)
    yield walker.report(STAND)
    if walker.is_open(side):
        while walker.is_open() and not walker.at_exit:
            yield walker.advance(STRAIGHT)
            walker.face(NORTH)  # or a ring, say, would lead round for ever
        if not walker.at_exit:
            yield walker.turn_away(side, TOUCH)


FOLLOWED = {FOLLOW: "Moved {heading} to {tile}, with the wall on the {hand}."}

ALGORITHM = Algorithm(
    name="wall-follower",
    title="Wall follower",
    summary="Keeps one hand on a wall and never lets go. It needs no map and no memory, but if "
    "that wall is an island, it goes round for ever.",
    guarantee=Promise.PERFECT,
    steps=wall_follower,
    state_view=StateView.DIAL,
    options=(HAND,),
    script=(
        Line(
            "put a hand on a wall, walking to one if need be",
            STOOD
            | {
                STRAIGHT: "No wall to hold yet: moved {heading} to {tile}.",
                TOUCH: "Met a wall, and turned {other_hand} to put a hand on it.",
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
            "on the same place with the same heading, give up",
            {Event.GIVE_UP: "Back on {tile}, facing {heading} again: this would go on for ever."},
            depth=1,
        ),
        ARRIVED,
        *loop_removal.SCRIPT,
    ),
)
