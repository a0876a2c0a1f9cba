"""What follows any generator: braiding, the start and the exits, special tiles."""

from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from core.algorithms import Line, Option
from core.arrays import Mask
from core.errors import OptionError
from core.generators.grid import Grid
from core.maze import MAX_SIDE, Tile
from core.steps import Event, Steps
from core.structures.dice import Dice
from core.structures.regions import dead_ends_in, region_around
from core.text import Text

OPTIONS = (
    Option("braid", "Braid", "The share of dead ends to open, which makes loops and islands", 0.0),
    Option("exits", "Exits", "How many exits there are in all", 1, limits=(1, MAX_SIDE**2 // 4)),
    Option("specials", "Specials", "The share of cells that become trap, dark or secret", 0.0),
    Option(
        "start",
        "Start",
        "Where the start is. In the middle, it may be beside an island",
        "corner",
        choices=("corner", "middle"),
    ),
)

SCRIPT = (
    Line(
        "braid a share of the dead ends",
        {Event.BRAID: "Broke the wall at {tile}: a dead end became a loop."},
    ),
    Line(
        "place the start and the exits",
        {Event.PUT_START: "Put the start at {tile}.", Event.PUT_EXIT: "Put an exit at {tile}."},
    ),
    Line(
        "sprinkle special tiles",
        {
            Event.PUT_TRAP: "Put a trap at {tile}: it costs 100 to enter.",
            Event.PUT_DARK: "Put a dark passage at {tile}: it costs 2 to enter.",
            Event.PUT_SECRET: "Put a secret passage at {tile}: it costs nothing to enter.",
        },
    ),
)


@dataclass(frozen=True)
class Finish:
    braid: float = 0.0
    exits: int = 1
    specials: float = 0.0
    start: str = "corner"

    def __post_init__(self) -> None:
        for option in OPTIONS:
            object.__setattr__(self, option.name, option.parse(getattr(self, option.name)))

    @property
    def script(self) -> tuple[Line, ...]:
        return tuple(
            line
            for line, used in zip(SCRIPT, (self.braid, True, self.specials), strict=True)
            if used
        )


def finishing(grid: Grid, dice: Dice, finish: Finish, *, cellular: bool) -> Steps[None]:
    if finish.braid:
        yield from braid(grid, dice, finish.braid)
    start = grid.top_left if finish.start == "corner" else middle(grid, free_spots(grid, cellular))
    yield grid.change(Event.PUT_START, start)
    yield grid.change(Event.PUT_EXIT, grid.bottom_right)
    if finish.exits > 1:
        yield from add_exits(grid, dice, finish.exits - 1, free_spots(grid, cellular))
    if finish.specials:
        spots = np.flatnonzero(free_spots(grid, cellular))
        for tile in islice(dice.shuffled(spots), round(finish.specials * len(spots))):
            yield grid.change(dice.choice((Event.PUT_TRAP, Event.PUT_DARK, Event.PUT_SECRET)), tile)


def braid(grid: Grid, dice: Dice, share: float) -> Steps[None]:
    """Open `share` of the dead ends, each into the floor that lies behind one of its walls."""
    floor = grid.tiles

    def is_dead_end(tile: int) -> bool:
        return sum(floor[tile + way] for way in grid.strides) == 1

    dead_ends = np.flatnonzero(dead_ends_in(grid.array))
    to_open = round(share * len(dead_ends))
    for tile in dice.shuffled(dead_ends):
        if to_open <= 0:
            return
        ways = [way for way in grid.ways(tile) if not floor[tile + way] and floor[tile + 2 * way]]
        if ways and is_dead_end(tile):
            way = dice.choice(ways)
            to_open -= 1 + is_dead_end(tile + 2 * way)
            yield grid.change(Event.BRAID, tile + way)


def free_spots(grid: Grid, cellular: bool) -> Mask:
    """Plain floor. With thin walls only the cells count: a gap in a wall is too narrow to show."""
    spots: Mask = grid.array == np.uint8(Tile.FLOOR)
    if cellular:
        spots[::2] = spots[:, ::2] = False
    return spots


def middle(grid: Grid, spots: Mask) -> int:
    """The spot nearest to the centre from which the exit can be reached."""
    spots = spots & region_around(grid.array != 0, grid.bottom_right)
    spots.flat[grid.bottom_right] = False
    tiles = np.flatnonzero(spots)
    ys, xs = np.divmod(tiles, grid.width)
    return int(tiles[(abs(xs - grid.width // 2) + abs(ys - grid.height // 2)).argmin()])


def add_exits(grid: Grid, dice: Dice, count: int, spots: Mask) -> Steps[None]:
    """On tiles that the start can reach: beside the outer wall and far off, while there is room."""
    spots = spots & region_around(grid.array != 0, grid.top_left)
    if (room := np.count_nonzero(spots)) < count:
        raise OptionError(Text("This maze has room for {room} exits at most.", room=room + 1))
    preferred = spots.copy()
    preferred[2:-2, 2:-2] = preferred[grid.height // 3 :, : 2 * grid.width // 3] = False
    places = (dice.shuffled(np.flatnonzero(zone)) for zone in (preferred, spots & ~preferred))
    for tile in islice(chain.from_iterable(places), count):
        yield grid.change(Event.PUT_EXIT, tile)
