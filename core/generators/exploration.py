"""Exhaustive exploration: the backtracker and, by an option, the growing tree."""

from collections.abc import Callable

from core.algorithms import Algorithm, Guarantee, Insight, Line, Option
from core.generators.grid import Grid
from core.generators.phrases import BEGIN_ANYWHERE, BROKE_ONWARDS
from core.steps import Event, Steps
from core.structures.dice import Dice
from core.structures.history import MAX_RECENT, History

# Looking a member up on an enum is slow in an inner loop.
REMEMBER, PICK, FORGET = Event.REMEMBER, Event.PICK, Event.FORGET


def exploration(grid: Grid, dice: Dice, pick: str, n: int, consult: str) -> Steps[None]:
    """Carve a perfect maze in linear time."""
    history = History(dice)
    pick_slot = picker(history, dice, pick, n)
    every_step = consult == "every-step"

    cell = grid.cell_number(dice.below(grid.cell_count))
    yield grid.enter(cell, Event.BEGIN)
    while True:
        ways = grid.ways_to_unvisited(cell)
        if every_step or len(ways) > 1:
            history.cells.append(cell)
            yield REMEMBER, cell, len(ways)

        if every_step or not ways:
            while history.cells:
                slot = pick_slot()
                cell = history.cells[slot]
                if ways := grid.ways_to_unvisited(cell):
                    yield PICK, cell, len(ways)
                    break
                history.drop(slot)
                yield FORGET, cell, 0
            else:
                return

        way = dice.choice(ways)
        yield grid.break_wall(cell + way)
        cell += 2 * way
        yield grid.enter(cell)


def picker(history: History, dice: Dice, pick: str, n: int) -> Callable[[], int]:
    """The rule that chooses a slot of the history."""
    rules: dict[str, Callable[[], int]] = {
        "last": history.newest,
        "random": history.anywhere,
        "last-or-random": lambda: history.newest() if dice.chance(0.5) else history.anywhere(),
        "last-n": lambda: history.recent(n),
    }
    return rules[pick]


ALGORITHM = Algorithm(
    name="exploration",
    title="Exploration",
    summary="Walks at random into unvisited cells, and resumes from its history when it is stuck. "
    "Picking the newest entry gives long, winding corridors. Consulting the history at every "
    "step makes it the growing tree, where the pick decides how much the maze flows.",
    guarantee=Guarantee.PERFECT,
    steps=exploration,
    insight=Insight.HISTORY,
    keeps="history",
    options=(
        Option(
            "pick",
            "Pick",
            "Which entry of the history to resume from",
            "last",
            choices=("last", "random", "last-or-random", "last-n"),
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
        ),
    ),
    script=(
        BEGIN_ANYWHERE,
        Line("repeat until the history is empty:"),
        Line(
            "remember the cell if it may be needed again",
            {REMEMBER: "Added {tile} to the history. Its unvisited neighbours: {value}."},
            depth=1,
        ),
        Line(
            "when stuck (or at every step), pick from the history",
            {PICK: "Picked {tile} from the history. Its unvisited neighbours: {value}."},
            depth=1,
        ),
        Line(
            "drop the entry if it leads nowhere new",
            {FORGET: "Dropped {tile} from the history: it has no unvisited neighbour left."},
            depth=2,
        ),
        Line(
            "break the wall to an unvisited neighbour",
            BROKE_ONWARDS,
            depth=1,
        ),
        Line("move there", {Event.ENTER: "Moved to {tile}, which is now visited."}, depth=1),
    ),
)
