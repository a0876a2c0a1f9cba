"""What an algorithm can say, and what each event means for the picture and for the counts."""

from collections.abc import Generator, Mapping
from enum import IntEnum, auto
from typing import NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from core.maze import Tile
from core.shapes.shape import MAX_SIDES


class Event(IntEnum):
    """A kind of step. The comment beside an event says what the value of its steps means."""

    # Carving
    BEGIN = 0
    BREAK = auto()
    ENTER = auto()
    BUILD = auto()
    POST = auto()
    DIG = auto()
    GROW = auto()  # the pass of an automaton
    ERODE = auto()  # the pass of an automaton
    SEAL = auto()
    TUNNEL = auto()
    REMEMBER = auto()  # the cell's unvisited neighbours
    PICK = auto()  # the entries to pick from
    FORGET = auto()
    KEEP = auto()
    MERGE = auto()  # the root of the set that absorbs this tile's set
    WANDER = auto()
    LAUNCH = auto()
    TRAIL = auto()  # the cells in the walk
    TRAIL_GAP = auto()
    UNTRAIL = auto()
    UNTRAIL_GAP = auto()
    SCAN = auto()
    EXTEND = auto()  # breaks a wall; the first cell of the run
    FRAME = auto()  # the opposite corner of a rectangle
    # Finishing a maze
    BRAID = auto()
    PUT_START = auto()
    PUT_EXIT = auto()
    PUT_TRAP = auto()
    PUT_DARK = auto()
    PUT_SECRET = auto()
    # Searching: the value is the cost so far (see `Run.shown`), or the distance in moves
    SEED = auto()
    OPEN = auto()
    IMPROVE = auto()
    CLOSE = auto()
    CLOSE_BACK = auto()
    SKIP = auto()
    MEET = auto()
    DESCEND = auto()
    RETREAT = auto()
    FILL = auto()
    FOUND = auto()
    EXHAUSTED = auto()
    # Walking: the value is a `Pose`
    STAND = auto()
    STRAIGHT = auto()
    FOLLOW = auto()
    BOUNCE = auto()
    RETRACE = auto()
    TOUCH = auto()
    TURN_TOWARD = auto()
    TURN_AWAY = auto()
    LEAVE = auto()
    ARRIVE = auto()
    GIVE_UP = auto()
    # From a walk to a path
    LOOP = auto()  # the moves in the loop
    ERASE = auto()
    PATH = auto()  # the moves from the start
    # A user's program, of which we know what it does and not why
    EXPLORE = auto()
    LOOK = auto()
    SAY = auto()  # the number of a phrase
    SHUT_IN = auto()
    # The same, walking: the value is a `Pose`
    MOVE = auto()
    TURN = auto()
    BUMP = auto()
    REACH = auto()  # an exit, and goes on
    ROAM = auto()
    # The scans of jump point search: the tile is where one stops, the value where it began
    SCAN_TO_WALL = auto()
    SCAN_TO_CORNER = auto()
    SCAN_TO_BRANCH = auto()
    SCAN_TO_EXIT = auto()
    # A test of a line of sight: the value is the tile that looks
    IN_SIGHT = auto()
    HIDDEN = auto()
    # A robot that plans: the value is a cost to an exit, or `NO_WAY`
    ENQUEUE = auto()
    REQUEUE = auto()
    DEQUEUE = auto()
    LOWER = auto()
    RAISE = auto()
    PLANNED = auto()
    ADVANCE = auto()
    # The rest of what that robot does
    SEE_WALL = auto()
    SEE_COST = auto()  # the cost
    NEW_PLAN = auto()
    DISCARD = auto()


# The names that algorithms use: shorter than `Event.OPEN`, and quicker in an inner loop.
BEGIN, BREAK, ENTER, BUILD, POST = Event.BEGIN, Event.BREAK, Event.ENTER, Event.BUILD, Event.POST
DIG, GROW, ERODE, SEAL, TUNNEL = Event.DIG, Event.GROW, Event.ERODE, Event.SEAL, Event.TUNNEL
REMEMBER, PICK, FORGET, KEEP = Event.REMEMBER, Event.PICK, Event.FORGET, Event.KEEP
MERGE, WANDER, LAUNCH, TRAIL = Event.MERGE, Event.WANDER, Event.LAUNCH, Event.TRAIL
TRAIL_GAP, UNTRAIL, UNTRAIL_GAP = Event.TRAIL_GAP, Event.UNTRAIL, Event.UNTRAIL_GAP
SCAN, EXTEND, FRAME, BRAID = Event.SCAN, Event.EXTEND, Event.FRAME, Event.BRAID
SEED, OPEN, IMPROVE, CLOSE, SKIP = Event.SEED, Event.OPEN, Event.IMPROVE, Event.CLOSE, Event.SKIP
CLOSE_BACK, MEET, DESCEND, RETREAT = Event.CLOSE_BACK, Event.MEET, Event.DESCEND, Event.RETREAT
FILL, FOUND, STAND, STRAIGHT = Event.FILL, Event.FOUND, Event.STAND, Event.STRAIGHT
FOLLOW, BOUNCE, RETRACE, TOUCH = Event.FOLLOW, Event.BOUNCE, Event.RETRACE, Event.TOUCH
TURN_TOWARD, TURN_AWAY, LEAVE = Event.TURN_TOWARD, Event.TURN_AWAY, Event.LEAVE
ARRIVE, GIVE_UP = Event.ARRIVE, Event.GIVE_UP
LOOP, ERASE, PATH = Event.LOOP, Event.ERASE, Event.PATH
SCAN_TO_WALL, SCAN_TO_CORNER = Event.SCAN_TO_WALL, Event.SCAN_TO_CORNER
SCAN_TO_BRANCH, SCAN_TO_EXIT = Event.SCAN_TO_BRANCH, Event.SCAN_TO_EXIT
IN_SIGHT, HIDDEN, SEE_WALL, SEE_COST = Event.IN_SIGHT, Event.HIDDEN, Event.SEE_WALL, Event.SEE_COST

NO_WAY = -1  # an infinite cost, as a step's value


class Step(NamedTuple):
    """A step as a trace gives it back. Algorithms yield bare tuples, which cost far less."""

    event: Event
    tile: int
    value: int


R = TypeVar("R")
RawStep = tuple[Event, int, int]
Steps = Generator[RawStep, None, R]
# Yielded while waiting for something outside: it counts as a step pulled, and records nothing.
NO_STEP = cast(RawStep, ())


class Pose(NamedTuple):
    """A walker's turn counter and heading. A step's value holds them as one number."""

    counter: int
    heading: int

    @classmethod
    def of(cls, value: int) -> "Pose":
        return cls(*divmod(value, MAX_SIDES))


class Mark(IntEnum):
    """What a tile can show in place of its `Tile` code. From afar, the highest code wins."""

    UNVISITED = len(Tile)  # a cell that a generator has yet to enter
    EXPLORED = auto()
    EXPLORED_BACK = auto()
    WALKED = auto()
    FOLLOWED = auto()
    RETRACED = auto()
    OPEN = auto()
    PATH = auto()


_EVENTS_LEAVING: dict[Tile | Mark, tuple[Event, ...]] = {
    Tile.WALL: (Event.BUILD, Event.POST, Event.GROW, Event.SEAL, Event.UNTRAIL_GAP),
    Mark.UNVISITED: (Event.UNTRAIL,),
    Tile.FLOOR: (BEGIN, BREAK, ENTER, DIG, ERODE, TUNNEL, FORGET, EXTEND, BRAID, Event.SHUT_IN),
    Tile.START: (Event.PUT_START,),
    Tile.EXIT: (Event.PUT_EXIT,),
    Tile.TRAP: (Event.PUT_TRAP,),
    Tile.DARK: (Event.PUT_DARK,),
    Tile.SECRET: (Event.PUT_SECRET,),
    Mark.EXPLORED: (LAUNCH, TRAIL, TRAIL_GAP, CLOSE, RETREAT, FILL, ERASE, Event.EXPLORE),
    Mark.EXPLORED_BACK: (Event.CLOSE_BACK,),
    Mark.WALKED: (Event.STAND, Event.STRAIGHT, Event.MOVE, Event.ADVANCE),
    Mark.FOLLOWED: (Event.FOLLOW,),
    Mark.RETRACED: (Event.BOUNCE, Event.RETRACE, Event.ROAM),
    Mark.OPEN: (Event.REMEMBER, Event.SEED, Event.OPEN, Event.IMPROVE, Event.DESCEND),
    Mark.PATH: (Event.PATH,),
}
# What each event leaves on its tile. The other events change only the sentence and the overlays.
MARK_OF = {event: mark for mark, events in _EVENTS_LEAVING.items() for event in events}

SEARCHING = frozenset({SEED, OPEN, IMPROVE, CLOSE, CLOSE_BACK, SKIP, MEET, FOUND})
SEARCHING |= {Event.ENQUEUE, Event.REQUEUE, Event.DEQUEUE, Event.LOWER, Event.RAISE}
SEARCHING |= {Event.PLANNED, Event.ADVANCE}
JUMP_SCANS = frozenset({SCAN_TO_WALL, SCAN_TO_CORNER, SCAN_TO_BRANCH, SCAN_TO_EXIT})
MOVES = frozenset({Event.STRAIGHT, Event.FOLLOW, Event.BOUNCE, Event.RETRACE, Event.MOVE})
TURNS = frozenset({Event.TOUCH, Event.TURN_TOWARD, Event.TURN_AWAY, Event.TURN})
POSED = MOVES | TURNS | {Event.STAND, Event.LEAVE, Event.ARRIVE, Event.GIVE_UP}
POSED |= {Event.BUMP, Event.REACH, Event.ROAM}
MOVES |= {Event.ADVANCE}  # the one move that has no pose
EXPLORING = MOVES | {Event.STAND, Event.CLOSE, Event.CLOSE_BACK, Event.DESCEND, Event.FILL}
EXPLORING |= {Event.EXPLORE, Event.LOWER, Event.RAISE}
WALL_CHANGES = frozenset({BREAK, BUILD, DIG, GROW, ERODE, SEAL, TUNNEL, EXTEND, BRAID})
# The unit of a fair race: a tile expanded, a move made, a wall changed.
WORK = EXPLORING | WALL_CHANGES | {Event.WANDER, Event.TRAIL}
# How each event changes the size of the open set, or of a generator's history.
OPEN_CHANGE = dict.fromkeys((SEED, OPEN, DESCEND, REMEMBER, Event.ENQUEUE), 1)
OPEN_CHANGE |= dict.fromkeys((CLOSE, CLOSE_BACK, RETREAT, FORGET), -1)
OPEN_CHANGE |= dict.fromkeys((Event.DEQUEUE, Event.LOWER, Event.RAISE, Event.DISCARD), -1)


def by_event(values: Mapping[Event, int], default: int = 0) -> NDArray[np.int8]:
    """Make a table that numpy can index with a whole array of events."""
    return np.array([values.get(event, default) for event in Event], np.int8)


def is_among(events: frozenset[Event]) -> NDArray[np.bool_]:
    return by_event(dict.fromkeys(events, 1)).view(np.bool_)


IS_VISIT = is_among(MOVES | {Event.STAND})  # a walker comes to a place
IS_EXPLORING, IS_WORK = is_among(EXPLORING), is_among(WORK)
NO_MARK = -1
MARK_TABLE, OPEN_TABLE = by_event(MARK_OF, default=NO_MARK), by_event(OPEN_CHANGE)
