"""The running totals that suit an algorithm."""

from collections.abc import Iterator

from app.widgets.translation import number, tr
from core.algorithms import StartingGrid
from core.replay import Playhead
from core.runs import Carving
from core.shapes import Unit
from core.steps import MOVES, OPEN_CHANGE, TURNS, WALL_CHANGES, Event
from core.text import Text

EXPLORED = {Unit.CELL: Text("Cells explored"), Unit.TILE: Text("Tiles explored")}


def amber_name(playhead: Playhead) -> str:
    """Name what the algorithm keeps for later, as the legend does, with a capital."""
    return tr(Text(playhead.algorithm.keeps)).capitalize()


def counters(playhead: Playhead) -> Iterator[str]:
    tally, run = playhead.tally, playhead.run
    algorithm = run.choice.algorithm
    if isinstance(run, Carving):
        if algorithm.unit is Unit.CELL and algorithm.starts_from is not StartingGrid.OPEN_FIELD:
            broken = number(tally.count_of([Event.BREAK, Event.DIG, Event.EXTEND]))
            total = number(run.recipe.cell_count - 1)
            yield tr("Walls broken: {broken} of {total}", broken=broken, total=total)
        else:
            yield tr("Tiles changed: {count}", count=number(tally.count_of(WALL_CHANGES)))
        return
    explored = EXPLORED[playhead.maze.shape.unit]
    yield tr("{name}: {count}", name=explored, count=number(tally.explored))
    if Event.STAND in algorithm.events:
        yield tr("Moves walked: {count}", count=number(tally.count_of(MOVES)))
        if Event.PLANNED in algorithm.events:
            yield tr("Surprises: {count}", count=number(len(playhead.robot.surprises)))
        if algorithm.events & TURNS:
            yield tr("Turns: {count}", count=number(tally.count_of(TURNS)))
    elif algorithm.events & OPEN_CHANGE.keys() and run.tells_its_open_set:
        yield tr("{name}: {count}", name=amber_name(playhead), count=number(tally.open_size))
