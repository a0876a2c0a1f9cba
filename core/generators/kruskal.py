"""Kruskal's algorithm: join sets of cells until one is left."""

from core.algorithms import Algorithm, Line, Promise, StartingGrid, StateView
from core.generators.grid import CellGrid
from core.steps import BREAK, KEEP, MERGE, Steps
from core.structures.dice import Dice
from core.structures.disjoint_sets import DisjointSets

BROKE_BETWEEN_SETS = {BREAK: "Broke the wall {wall}: its two cells were in different sets."}
KEPT = {KEEP: "Kept the wall {wall}: its two cells are already joined."}
MERGED = {MERGE: "The set of {tile} merged into the set of {other}."}


def kruskal(grid: CellGrid, dice: Dice) -> Steps[None]:
    """Carve a perfect maze in almost linear time."""
    return join_sets(grid, dice, DisjointSets(len(grid.tiles)), grid.cell_count)


def join_sets(grid: CellGrid, dice: Dice, sets: DisjointSets, set_count: int) -> Steps[None]:
    for wall in grid.shuffled_walls(dice):
        if set_count == 1:
            return
        cell, neighbour = grid.cells_beside(wall)
        root, other_root = sets.find(cell), sets.find(neighbour)
        if root != other_root:
            yield grid.break_wall(wall)
            yield MERGE, *sets.merge(root, other_root)
            set_count -= 1
        elif not grid.tiles[wall]:
            yield KEEP, wall, 0


ALGORITHM = Algorithm(
    name="kruskal",
    title="Kruskal",
    summary="Every cell starts as a set of its own. Walls are tried in random order, and fall "
    "only between different sets, so no loop can ever form. Each set has its colour.",
    guarantee=Promise.PERFECT,
    steps=kruskal,
    state_view=StateView.SETS,
    starts_from=StartingGrid.CLOSED_CELLS,
    script=(
        Line("put each cell in a set of its own"),
        Line("for each wall, in random order:"),
        Line("if its cells are in one set, keep it", KEPT, depth=1),
        Line("otherwise break it", BROKE_BETWEEN_SETS, depth=1),
        Line("and merge the two sets", MERGED, depth=2),
    ),
)
