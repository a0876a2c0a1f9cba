"""Finish a generated maze: open dead ends (braiding), place the ends, and add special tiles."""

from dataclasses import dataclass
from itertools import chain, compress, islice

import numpy as np

from core.algorithms import Line, Option
from core.counting import as_drawn, by_tiles
from core.errors import OptionError
from core.generators.grid import CellGrid
from core.maze import FLOOR, Maze
from core.shapes import MAX_SIDE
from core.steps import Event, Steps
from core.structures.arrays import Indices, Mask
from core.structures.dice import Dice

OPTIONS = (
    Option("braid", "Add loops", "The share of dead ends to open, making loops and islands", 0.0),
    Option("exits", "Exits", "How many exits there are in all", 1, limits=(1, MAX_SIDE**2 // 4)),
    Option("specials", "Specials", "The share of cells that become trap, dark or secret", 0.0),
    Option(
        "start",
        "Start",
        "Where the start is. Far puts both ends on the rim, as far apart by the passages as can be",
        "corner",
        choices=("corner", "middle", "far"),
    ),
)

SCRIPT = (
    Line(
        "open a share of the dead ends, to make loops",
        {Event.BRAID: "Broke the wall {wall}: a dead end became a loop."},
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

# A maze with loops may need a search from every place of its rim. To keep the time linear, the
# searches stop once they have visited this many places in all, and there have been this many.
MOST_VISITS, LEAST_SEARCHES = 4_000_000, 64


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
        return tuple(compress(SCRIPT, (self.braid, True, self.specials)))


def finishing(grid: CellGrid, dice: Dice, finish: Finish) -> Steps[None]:
    if finish.braid:
        yield from braid(grid, dice, finish.braid)
    start, exit_cell = grid.blank.ends
    if finish.start == "middle":
        exit_cell = grid.blank.outer_exit
        start = middle(grid, exit_cell)
    elif finish.start == "far":
        start, exit_cell = far_apart(grid)
    yield grid.change(Event.PUT_START, start)
    yield grid.change(Event.PUT_EXIT, exit_cell)
    if finish.exits > 1:
        yield from add_exits(grid, dice, finish.exits - 1, start if finish.start == "far" else None)
    if finish.specials:
        spots = np.flatnonzero(free_spots(grid.to_maze()))
        for tile in islice(dice.shuffled(spots), round(finish.specials * len(spots))):
            yield grid.change(dice.choice((Event.PUT_TRAP, Event.PUT_DARK, Event.PUT_SECRET)), tile)


def braid(grid: CellGrid, dice: Dice, share: float) -> Steps[None]:
    """Open `share` of the dead ends, each into the floor that lies behind one of its walls."""
    floor = grid.tiles

    def is_dead_end(tile: int) -> bool:
        return sum(floor[tile + to_wall] for to_wall, _ in grid.ways(tile)) == 1

    dead_ends = grid.to_maze().dead_ends()
    to_open = round(share * len(dead_ends))
    for tile in dice.shuffled(dead_ends):
        if to_open <= 0:
            return
        sides = [(tile + to_wall, tile + to_cell) for to_wall, to_cell in grid.ways(tile)]
        walled = [(wall, behind) for wall, behind in sides if not floor[wall] and floor[behind]]
        if walled and is_dead_end(tile):
            wall, behind = dice.choice(walled)
            to_open -= 1 + is_dead_end(behind)
            yield grid.break_wall(wall, Event.BRAID)


def free_spots(maze: Maze) -> Mask:
    """Find the places that are plain floor, less the crossings, which are two places in one."""
    spots: Mask = maze.places & (maze.flat == np.uint8(FLOOR))
    spots[np.concatenate(maze.shape.crossings)] = False
    return spots


def middle(grid: CellGrid, exit_cell: int) -> int:
    """Find the free place nearest to the centre from which the exit can be reached."""
    maze = grid.to_maze()
    spots = free_spots(maze) & maze.reach(exit_cell)
    spots[exit_cell] = False
    return grid.most_central(spots)


def far_apart(grid: CellGrid) -> tuple[int, int]:
    """Find the two cells of the rim that are farthest apart, the one nearer the top left first."""
    maze = as_drawn(by_tiles(grid.to_maze()))  # a cave has no cells to move by
    rim = np.flatnonzero(grid.blank.rim() & maze.floor & maze.reach(grid.blank.ends[0]))
    if len(rim) < 2:  # a user's own generator may leave none
        return grid.blank.ends
    first, second = farthest_pair(maze, rim)
    xs, ys = grid.shape.centres(np.array([first, second]))
    return (first, second) if np.diff(xs - ys).round(6) >= 0 else (second, first)


def add_exits(grid: CellGrid, dice: Dice, count: int, moved_start: int | None) -> Steps[None]:
    """Add reachable exits: beside the outer wall and far from the start, while there is room."""
    maze = grid.to_maze()
    spots = free_spots(maze) & maze.reach(grid.blank.ends[0])
    if (room := np.count_nonzero(spots)) < count:
        raise OptionError("This maze has room for {room} exits at most.", room=room + 1)
    preferred = spots & grid.blank.far_rim(moved_start)
    places = (dice.shuffled(np.flatnonzero(zone)) for zone in (preferred, spots & ~preferred))
    for tile in islice(chain.from_iterable(places), count):
        yield grid.change(Event.PUT_EXIT, tile)


def farthest_pair(maze: Maze, rim: Indices) -> tuple[int, int]:
    """Find the two places of `rim` with the most moves between them. All must be joined.

    It is exact without loops. With loops, it is exact if the searches end within their limit, and
    otherwise gives the best pair so far, which is at least half as far apart.
    """
    best, pair = 0, (0, 0)
    # For each place of the rim, a distance that no other place of the rim can be beyond.
    limits = np.full(len(rim), 2 * maze.place_count)
    # For each tile, its distance to the farthest end that was tried.
    spread = np.zeros(len(maze.tiles), np.int32)
    for search in range(max(LEAST_SEARCHES, MOST_VISITS // maze.place_count)):
        end = int(rim[limits.argmax()])
        # A search from the middle of the maze lowers all the limits at once.
        is_central = search in (2, 5)
        source = int(np.where(spread > 0, spread, spread.max()).argmin()) if is_central else end
        distances = _moves_from(maze, source)
        to_rim = distances[rim]
        np.minimum(limits, to_rim + to_rim.max(), out=limits)
        if not is_central:
            np.maximum(spread, distances, out=spread)
            if to_rim.max() > best:
                best, pair = int(to_rim.max()), (end, int(rim[to_rim.argmax()]))
        # In a tree, the farthest from any place is an end of the longest path: two searches do.
        is_tree = search == 1 and maze.passage_count == np.count_nonzero(distances > 0)
        if is_tree or limits.max() <= best:
            break
    return pair


def _moves_from(maze: Maze, source: int) -> Indices:
    """Count the fewest moves to each place, or -1 where there is no way."""
    pattern, offsets = maze.openings.pattern, maze.openings.offsets
    table = np.full(len(maze.tiles), -1, np.int32)
    distance, front, moves = table.data, [source], 0
    distance[source] = 0
    while front:
        moves, last, front = moves + 1, front, []
        for place in last:
            for offset in offsets[pattern[place]]:
                if distance[neighbour := place + offset] < 0:
                    distance[neighbour] = moves
                    front.append(neighbour)
    return table
