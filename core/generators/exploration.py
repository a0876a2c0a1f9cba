"""Exhaustive exploration: the backtracker and, by an option, the growing tree."""

from collections.abc import Callable, Sequence

from core.algorithms import Algorithm, Line, Option, Promise, StateView
from core.generators.grid import CellGrid
from core.generators.phrases import BEGIN_ANYWHERE, BROKE_ONWARDS
from core.shapes import Way
from core.steps import BEGIN, ENTER, FORGET, PICK, REMEMBER, Steps
from core.structures.dice import Dice
from core.structures.history import MAX_RECENT, History
from core.structures.int_tables import NONE

Pick = Callable[[], int]  # chooses a slot of the history


def exploration(grid: CellGrid, dice: Dice, pick: str, n: int, consult: str) -> Steps[None]:
    """Carve a perfect maze in linear time."""
    history = History(dice)
    picks: dict[str, Pick] = {
        "last": history.newest,
        "random": history.anywhere,
        "last-or-random": lambda: history.newest() if dice.chance(0.5) else history.anywhere(),
        "last-n": lambda: history.recent(n),
    }
    method = backtracker if consult == "when-stuck" else growing_tree
    return method(grid, dice, history, picks[pick])


def backtracker(grid: CellGrid, dice: Dice, history: History, pick: Pick) -> Steps[None]:
    """Walk on for as long as possible, and consult the history only when stuck."""
    cell = grid.random_cell(dice)
    yield grid.enter(cell, BEGIN)
    while True:
        ways = grid.ways_to_unvisited(cell)
        if len(ways) > 1:
            history.cells.append(cell)
            yield REMEMBER, cell, len(ways)
        elif not ways:
            cell, ways = yield from resume(grid, history, pick)
            if not ways:
                return
        to_wall, to_cell = dice.choice(ways)
        yield grid.break_wall(cell + to_wall)
        cell += to_cell
        yield grid.enter(cell)


def growing_tree(grid: CellGrid, dice: Dice, history: History, pick: Pick) -> Steps[None]:
    """Remember every cell, and consult the history before every move."""
    cell = grid.random_cell(dice)
    yield grid.enter(cell, BEGIN)
    while True:
        history.cells.append(cell)
        yield REMEMBER, cell, len(grid.ways_to_unvisited(cell))
        cell, ways = yield from resume(grid, history, pick)
        if not ways:
            return
        to_wall, to_cell = dice.choice(ways)
        yield grid.break_wall(cell + to_wall)
        cell += to_cell
        yield grid.enter(cell)


def resume(grid: CellGrid, history: History, pick: Pick) -> Steps[tuple[int, Sequence[Way]]]:
    """Pick a cell of the history that has unvisited neighbours, and return it with its ways.

    Once the history is empty, there are no ways.
    """
    while history.cells:
        slot = pick()
        cell = history.cells[slot]
        if ways := grid.ways_to_unvisited(cell):
            yield PICK, cell, len(ways)
            return cell, ways
        history.drop(slot)
        yield FORGET, cell, 0
    return NONE, ()


_REMEMBERED = {REMEMBER: "Added {tile} to the history. Its unvisited neighbours: {value}."}
_PICKED = {PICK: "Picked {tile} from the history. Its unvisited neighbours: {value}."}

ALGORITHM = Algorithm(
    name="exploration",
    title="Exploration / backtracker",
    summary="Walks at random into unvisited cells, and resumes from its history when it is stuck. "
    "Picking the newest entry gives long, winding corridors. Consulting the history at every "
    "step makes it the growing tree, where the pick decides how much the maze flows.",
    guarantee=Promise.PERFECT,
    steps=exploration,
    state_view=StateView.HISTORY,
    keeps="history",
    options=(
        Option(
            "pick",
            "Pick",
            "Which entry of the history to resume from",
            "last",
            choices=("last", "random", "last-or-random", "last-n"),
            is_advanced=True,
        ),
        Option(
            "n",
            "n",
            "How many of the newest entries to pick among",
            10,
            limits=(1, MAX_RECENT),
            needs=("pick", "last-n"),
        ),
        Option(
            "consult",
            "Consult",
            "When to pick from the history",
            "when-stuck",
            choices=("when-stuck", "every-step"),
            is_advanced=True,
        ),
    ),
    script=(
        BEGIN_ANYWHERE,
        Line("repeat until the history is empty:"),
        Line("at a fork, add the cell to the history", _REMEMBERED, 1, ("consult", "when-stuck")),
        Line("when no neighbour is unvisited:", depth=1, needs=("consult", "when-stuck")),
        Line("add the cell to the history", _REMEMBERED, 1, ("consult", "every-step")),
        Line("before every move:", depth=1, needs=("consult", "every-step")),
        Line("pick the history's newest entry", _PICKED, 2, ("pick", "last")),
        Line("pick any entry of the history", _PICKED, 2, ("pick", "random")),
        Line("toss a coin: pick the newest entry, or any", _PICKED, 2, ("pick", "last-or-random")),
        Line("pick one of the n newest entries", _PICKED, 2, ("pick", "last-n")),
        Line(
            "drop the entry if it leads nowhere new",
            {FORGET: "Dropped {tile} from the history: it has no unvisited neighbour left."},
            depth=2,
        ),
        Line("break the wall to an unvisited neighbour", BROKE_ONWARDS, depth=1),
        Line("move there", {ENTER: "Moved to {tile}, which is now visited."}, depth=1),
    ),
)
