"""Hunt-and-kill: a random walk that needs no history."""

from core.algorithms import Algorithm, Guarantee, Line
from core.generators.grid import Grid
from core.generators.phrases import BEGIN_ANYWHERE, BROKE_ONWARDS, ENTERED
from core.steps import Event, Steps
from core.structures.dice import Dice


def hunt_and_kill(grid: Grid, dice: Dice) -> Steps[None]:
    """Carve a perfect maze. The hunts are short, so the time is close to linear."""
    cell = grid.cell_number(dice.below(grid.cell_count))
    yield grid.enter(cell, Event.BEGIN)
    for _ in range(grid.cell_count - 1):
        if ways := grid.ways_to_unvisited(cell):
            way = dice.choice(ways)
            yield grid.break_wall(cell + way)
            cell += 2 * way
            yield grid.enter(cell)
        else:
            cell = yield from hunt(grid, cell)
            yield grid.enter(cell, Event.TUNNEL)
            yield grid.change(Event.DIG, cell + dice.choice(grid.ways_to_visited(cell)))


def hunt(grid: Grid, cell: int) -> Steps[int]:
    """Read the rows like a page, from `cell` on, for an unvisited cell that touches the maze."""
    while True:
        yield Event.SCAN, cell, 0
        if (found := first_beside_maze(grid, cell)) is not None:
            return found
        row_below = cell - cell % grid.width + 2 * grid.south
        cell = row_below + 1 if row_below > 0 else grid.top_left


def first_beside_maze(grid: Grid, cell: int) -> int | None:
    """In the rest of a row, the first unvisited cell that has a visited neighbour."""
    frame = cell - cell % grid.width + grid.width - 1
    if (cell := grid.is_unvisited.find(1, cell, frame)) < 0:
        return None
    if grid.ways_to_visited(cell):
        return cell
    # The row begins in solid rock: look along it, and along the rows beside it, for any floor.
    floors = {
        2 * way: grid.tiles.find(1, cell + 2 * way, frame + 2 * way) for way in grid.ways(cell)
    }
    return min((floor - offset for offset, floor in floors.items() if floor >= 0), default=None)


ALGORITHM = Algorithm(
    name="hunt-and-kill",
    title="Hunt-and-kill",
    summary="Walks at random until it is stuck, then scans the rows for an unvisited cell beside "
    "the maze. It has the long corridors of exploration, without keeping a history.",
    guarantee=Guarantee.PERFECT,
    steps=hunt_and_kill,
    keeps="row being scanned",
    script=(
        BEGIN_ANYWHERE,
        Line("repeat until every cell is visited:"),
        Line("kill: walk into unvisited cells until stuck", BROKE_ONWARDS | ENTERED, depth=1),
        Line(
            "hunt: scan the rows for an unvisited cell",
            {
                Event.SCAN: "Stuck, so hunting: scanning this row from {tile}.",
                Event.TUNNEL: "The hunt found {tile}, unvisited and beside the maze.",
            },
            depth=1,
        ),
        Line(
            "join it to the maze",
            {Event.DIG: "Broke the wall at {tile}, to join the new cell to the maze."},
            depth=1,
        ),
    ),
)
