"""Rooms and corridors, as in a dungeon."""

import numpy as np

from core.algorithms import Algorithm, Line, Option, Promise, StartingGrid, StateView
from core.generators.kruskal import BROKE_BETWEEN_SETS, KEPT, MERGED, join_sets
from core.generators.rectangle import Rectangle
from core.shapes import Need, Unit
from core.steps import DIG, FRAME, MERGE, SEAL, Steps
from core.structures.dice import Dice
from core.structures.disjoint_sets import DisjointSets

CELLS_PER_TRY = 12


def rooms(grid: Rectangle, dice: Dice, size: int, prune: float) -> Steps[None]:
    """Make a connected dungeon in almost linear time."""
    sets, set_count = DisjointSets(len(grid.tiles)), grid.cell_count
    taken = np.zeros((grid.rows, grid.columns), np.bool_)
    for _ in range(1 + grid.cell_count // CELLS_PER_TRY):
        columns = min(2 + dice.below(size - 1), grid.columns)
        rows = min(2 + dice.below(size - 1), grid.rows)
        column, row = dice.below(grid.columns - columns + 1), dice.below(grid.rows - rows + 1)
        # A margin of one cell leaves space for a corridor between any two rooms.
        if taken[max(row - 1, 0) : row + rows + 1, max(column - 1, 0) : column + columns + 1].any():
            continue
        taken[row : row + rows, column : column + columns] = True
        far_corner = grid.cell(column + columns - 1, row + rows - 1)
        yield from clear_room(grid, sets, grid.cell(column, row), far_corner)
        set_count -= columns * rows - 1

    yield from join_sets(grid, dice, sets, set_count)

    for dead_end in grid.to_maze().dead_ends().data:
        if dice.chance(prune):
            yield from fill_corridor(grid, dead_end)


def clear_room(grid: Rectangle, sets: DisjointSets, corner: int, far_corner: int) -> Steps[None]:
    yield FRAME, corner, far_corner
    for tile in grid.tiles_within(corner, far_corner):
        if not grid.tiles[tile]:
            yield grid.break_wall(tile, DIG)
        elif tile != corner:
            yield MERGE, *sets.merge(corner, tile)


def fill_corridor(grid: Rectangle, tile: int) -> Steps[None]:
    while tile not in (grid.top_left, grid.bottom_right):
        ways = [way for way in grid.strides if grid.tiles[tile + way]]
        if len(ways) != 1:
            return
        yield grid.change(SEAL, tile)
        tile += ways[0]


ALGORITHM = Algorithm(
    name="rooms",
    title="Rooms",
    summary="Clears rooms that do not touch, joins everything with Kruskal's algorithm, then fills "
    "most dead ends back in. What remains is a dungeon of halls and corridors.",
    guarantee=Promise.SOME,
    steps=rooms,
    needs=Need.RECTANGLE,
    state_view=StateView.SETS,
    keeps="room",
    starts_from=StartingGrid.CLOSED_CELLS,
    unit=Unit.TILE,
    options=(
        Option("size", "Room size", "The longest side of a room, in cells", 5, limits=(2, 50)),
        Option("prune", "Prune", "The share of dead ends that are filled back in", 0.9),
    ),
    script=(
        Line(
            "place rooms at random, apart from each other",
            {FRAME: "Placed a room from {tile} to {other}."},
        ),
        Line("clear each one", {DIG: "Cleared {tile}, inside the room."}, depth=1),
        Line("join rooms and cells as Kruskal does", BROKE_BETWEEN_SETS | KEPT),
        Line("merge the sets of cells that become joined", MERGED),
        Line("fill most dead ends back in", {SEAL: "Filled {tile}, which led nowhere."}),
    ),
)
