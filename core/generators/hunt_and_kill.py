"""Hunt-and-kill: a random walk that needs no history."""

from core.algorithms import Algorithm, Line, Promise
from core.generators.grid import CellGrid
from core.generators.phrases import BEGIN_ANYWHERE, BROKE_ONWARDS, ENTERED
from core.shapes import Need
from core.steps import BEGIN, DIG, SCAN, TUNNEL, Steps
from core.structures.dice import Dice
from core.structures.unvisited_border import UnvisitedBorder


def hunt_and_kill(grid: CellGrid, dice: Dice) -> Steps[None]:
    """Carve a perfect maze. The hunts are short, so the time is close to linear."""
    border = UnvisitedBorder(grid.rows_from_top(), len(grid.tiles))
    cell = grid.random_cell(dice)
    yield grid.enter(cell, BEGIN)
    for _ in range(grid.cell_count - 1):
        ways = grid.ways_to_unvisited(cell)
        border.move_past(cell, ways)
        if ways:
            to_wall, to_cell = dice.choice(ways)
            yield grid.break_wall(cell + to_wall)
            cell += to_cell
            yield grid.enter(cell)
        else:
            cell = yield from hunt(border, cell)
            yield grid.enter(cell, TUNNEL)
            to_wall, _ = dice.choice(grid.ways_to_visited(cell))
            yield grid.break_wall(cell + to_wall, DIG)


def hunt(border: UnvisitedBorder, cell: int) -> Steps[int]:
    """Read the rows like a page, from `cell` on, for an unvisited cell that touches the maze."""
    while True:
        yield SCAN, cell, 0
        if (found := border.first_in_row_from(cell)) is not None:
            return found
        cell = border.start_of_next_row(cell)


ALGORITHM = Algorithm(
    name="hunt-and-kill",
    title="Hunt-and-kill",
    summary="Walks at random until it is stuck, then scans the rows for an unvisited cell beside "
    "the maze. It has the long corridors of exploration, without keeping a history.",
    guarantee=Promise.PERFECT,
    steps=hunt_and_kill,
    needs=Need.NO_CROSSINGS,
    keeps="row",
    script=(
        BEGIN_ANYWHERE,
        Line("repeat until every cell is visited:"),
        Line("kill: walk into unvisited cells until stuck", BROKE_ONWARDS | ENTERED, depth=1),
        Line(
            "hunt: scan the rows for an unvisited cell",
            {
                SCAN: "Stuck, so hunting: scanning this row from {tile}.",
                TUNNEL: "The hunt found {tile}, unvisited and beside the maze.",
            },
            depth=1,
        ),
        Line(
            "join it to the maze",
            {DIG: "Broke the wall {wall}, to join the new cell to the maze."},
            depth=1,
        ),
    ),
)
