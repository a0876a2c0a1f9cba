"""The running totals that suit an algorithm."""

from collections.abc import Iterator

from app.canvas.picture import RunPicture
from app.widgets.words import number, tr
from core.algorithms import Ground
from core.runs import Carving
from core.steps import MOVES, TURNS, WALL_CHANGES, Event


def counters(picture: RunPicture) -> Iterator[str]:
    tally, run = picture.tally, picture.run
    algorithm = run.choice.algorithm
    if isinstance(run, Carving):
        if algorithm.cellular and algorithm.ground is not Ground.OPEN_FIELD:
            broken = number(tally.count_of([Event.BREAK, Event.DIG]))
            total = number(run.recipe.columns * run.recipe.rows - 1)
            yield tr("Walls broken: {broken} of {total}", broken=broken, total=total)
        else:
            yield tr("Tiles changed: {count}", count=number(tally.count_of(WALL_CHANGES)))
        return
    yield tr("Explored: {count}", count=number(tally.explored))
    if Event.STAND in algorithm.events:
        yield tr("Moves walked: {count}", count=number(tally.count_of(MOVES)))
        if algorithm.events & TURNS:
            yield tr("Turns: {count}", count=number(tally.count_of(TURNS)))
    else:
        yield tr("Open: {count}", count=number(tally.open_size))
