"""Why a run chose as it did, where it parts from the others."""

from collections.abc import Iterable

from core.algorithms import StateView
from core.maze import place
from core.narration.sentences import estimate_of, narrate
from core.replay import Playhead
from core.replay.trace import IS_WORK
from core.steps import TURNS
from core.text import Text


def seek_choice(playhead: Playhead) -> None:
    """Go back to the very step that spent the last unit of work."""
    position = playhead.position
    while position and not IS_WORK[playhead.trace.events[position - 1]]:
        position -= 1
    playhead.seek(position)


def reasons(playhead: Playhead, rivals: Iterable[int | None]) -> list[Text]:
    """Sentences that explain the last step. `rivals` are the tiles that the other runs took."""
    run, position, taken = playhead.run, playhead.position, playhead.step
    said = [narrate(run, position).sentence]
    if position > 1 and run.trace[position - 2].event in TURNS:  # the turn is the choice
        said.insert(0, narrate(run, position - 1).sentence)
    if taken and (ranking := run.ranking):
        lowest = ranking.priority(taken.value, ranking.h[taken.tile])
        for tile in dict.fromkeys(rivals):
            if tile is not None and tile != taken.tile:
                said += _ranked(playhead, tile, lowest)
    return said


def _ranked(playhead: Playhead, tile: int, lowest: int) -> list[Text]:
    """Say how a search on a heap rated the place that another run took."""
    ranking, reached = playhead.run.ranking, playhead.heap.reached(tile)
    if not (ranking and reached and playhead.maze.shape.is_cell(tile)):
        return []
    name, cost = place(playhead.maze, tile), reached.c
    priority = ranking.priority(cost, ranking.h[tile])
    shown = ranking.shown(priority)
    if priority == lowest and playhead.state_view is StateView.HEAP:  # ties go to the newest
        return [Text("{tile} ties at {priority}, but went in earlier.", tile=name, priority=shown)]
    if ranking.priority(1, 1) == 1:  # c alone, or h alone
        return [Text("{tile} stands at {priority}.", tile=name, priority=shown)]
    c, h = ranking.shown(cost), estimate_of(ranking, tile)
    said = Text("{tile} stands at c {c} + h {h} = {priority}.", tile=name, c=c, h=h, priority=shown)
    return [said]
