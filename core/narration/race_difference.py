"""Explains the first step at which a run chooses differently from the others in a race."""

from collections.abc import Iterable

from core.algorithms import StateView
from core.maze import place
from core.narration.sentences import equals_sign, estimate_of, narrate, rounded
from core.replay import Playhead
from core.steps import IS_WORK, TURNS
from core.text import Text


def seek_choice(playhead: Playhead) -> None:
    """Go back to the latest step that counts in a race, such as a move or an expansion."""
    position = playhead.position
    while position and not IS_WORK[playhead.trace.events[position - 1]]:
        position -= 1
    playhead.seek(position)


def reasons(playhead: Playhead, rivals: Iterable[int | None]) -> list[Text]:
    """Explain the last step. `rivals` are the tiles that the other runs took."""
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
    fields = {"tile": name, "priority": rounded(ranking.shown(priority))}
    if priority == lowest and playhead.state_view is StateView.HEAP:  # ties go to the newest
        return [Text("{tile} ties at {priority}, but went in earlier.", **fields)]
    if ranking.priority(1, 1) == 1:  # c alone, or h alone
        return [Text("{tile} stands at {priority}.", **fields)]
    fields |= {"c": ranking.shown(cost), "h": estimate_of(ranking, tile)}
    fields |= {"equals": equals_sign(ranking, tile, cost), "priority": ranking.shown(priority)}
    return [Text("{tile} stands at c {c} + h {h} {equals} {priority}.", **fields)]
