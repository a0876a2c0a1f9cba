"""The running totals that suit an algorithm."""

from collections.abc import Iterator

from app.widgets.translation import number, tr
from core.algorithms import StartingGrid
from core.replay import Playhead
from core.runs import Carving
from core.shapes import Unit
from core.steps import MOVES, OPEN_CHANGE, TURNS, WALL_CHANGES, Event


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
    by_cells = playhead.maze.shape.unit is Unit.CELL
    explored = number(tally.explored)
    if by_cells:
        yield tr("Cells explored: {count}", count=explored)
    else:
        yield tr("Tiles explored: {count}", count=explored)
    if Event.STAND in algorithm.events:
        yield tr("Moves walked: {count}", count=number(tally.count_of(MOVES)))
        if Event.PLANNED in algorithm.events:
            taken = number(tally.count_of([Event.LOWER, Event.RAISE]))
            yield tr("Taken from the queue: {count}", count=taken)
        if algorithm.events & TURNS:
            yield tr("Turns: {count}", count=number(tally.count_of(TURNS)))
    elif algorithm.events & OPEN_CHANGE.keys():
        yield tr("Open: {count}", count=number(tally.open_size))
