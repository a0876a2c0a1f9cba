"""Eller's algorithm: sets of cells, one row at a time."""

from collections import defaultdict
from itertools import pairwise

from core.algorithms import Algorithm, Line, Promise, StateView
from core.generators.kruskal import BROKE_BETWEEN_SETS, KEPT, MERGED
from core.generators.rectangle import Rectangle
from core.shapes import Need
from core.steps import BEGIN, DIG, ENTER, KEEP, MERGE, Steps
from core.structures.dice import Dice
from core.structures.disjoint_sets import DisjointSets

JOIN_CHANCE = 0.5
DESCENT_CHANCE = 0.15


def eller(grid: Rectangle, dice: Dice) -> Steps[None]:
    """Carve a perfect maze in almost linear time, looking at one row only."""
    sets = DisjointSets(len(grid.tiles))
    for row in grid.rows_from_top():
        is_last = grid.bottom_right in row
        for cell in row:
            if grid.is_unvisited[cell]:
                yield grid.enter(cell, BEGIN)

        for cell, next_cell in pairwise(row):
            root, other_root = sets.find(cell), sets.find(next_cell)
            if root == other_root:
                yield KEEP, cell + grid.east, 0
            elif is_last or dice.chance(JOIN_CHANCE):
                yield grid.break_wall(cell + grid.east)
                yield MERGE, *sets.merge(root, other_root)

        if not is_last:
            yield from descend(grid, dice, sets, row)


def descend(grid: Rectangle, dice: Dice, sets: DisjointSets, row: range) -> Steps[None]:
    """Carry each set into the next row, through one of its cells at least."""
    members = defaultdict(list)
    for cell in row:
        members[sets.find(cell)].append(cell)
    for root, cells in members.items():
        certain = dice.choice(cells)
        for cell in cells:
            if cell == certain or dice.chance(DESCENT_CHANCE):
                wall = cell + grid.south
                below = wall + grid.south
                yield grid.break_wall(wall, DIG)
                yield grid.enter(below)
                yield MERGE, *sets.merge(root, below)


ALGORITHM = Algorithm(
    name="eller",
    title="Eller",
    summary="Builds the maze row by row, knowing only which cells of the current row are already "
    "joined: those share a colour. It could go on downwards for ever.",
    guarantee=Promise.PERFECT,
    steps=eller,
    needs=Need.RECTANGLE,
    state_view=StateView.SETS,
    script=(
        Line("for each row, from the top:"),
        Line(
            "give each new cell a set of its own",
            {BEGIN: "Nothing leads down to {tile}, so it starts a new set."},
            depth=1,
        ),
        Line("keep the walls inside a set", KEPT, depth=1),
        Line("break some walls between sets; in the last row, all", BROKE_BETWEEN_SETS, depth=1),
        Line(
            "lead each set down at least once",
            {
                DIG: "Broke the wall {wall}, so that this set goes on in the next row.",
                ENTER: "Reached {tile} from the row above.",
            },
            depth=1,
        ),
        Line("merge the sets that a broken wall joins", MERGED, depth=1),
    ),
)
