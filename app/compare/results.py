"""A race's results so far: the rows of the table, and what goes under each pane."""

from collections.abc import Sequence

from app.compare.race import Race
from app.widgets.table import Cell
from app.widgets.translation import number, tr
from core.analysis import Analysis
from core.analysis.results import lowest_cost, result_of
from core.narration.verdict import STATUS_NAMES
from core.replay import Playhead
from core.text import Text

_SOLVER_HEADINGS = (
    *(Text("Algorithm"), Text("Verdict"), Text("Cost"), Text("Excess"), Text("Moves")),
    *(Text("Explored"), Text("Most open"), Text("Work"), Text("Time ms")),
)
_GENERATOR_HEADINGS = (
    *(Text("Algorithm"), Text("Dead ends %"), Text("Junctions"), Text("River"), Text("Loops")),
    *(Text("Solution"), Text("Work"), Text("Time ms")),
)


def headings(race: Race) -> Sequence[Text]:
    return _SOLVER_HEADINGS if race.is_solving else _GENERATOR_HEADINGS


def rows(race: Race) -> list[list[Cell]]:
    names, runs = race.names, [playhead.run for playhead in race.playheads]
    if not race.is_solving:
        return [[names[each], *_texture(race, each)] for each in race.playheads]
    table: list[list[Cell]] = []
    for playhead in race.playheads:
        result = result_of(
            playhead.run, lowest_cost(runs), None if playhead.at_end else playhead.tally
        )
        status = tr(STATUS_NAMES[result.status]) if result.status else "…"
        table.append([names[playhead], status, *result[1:]])
    return table


def _texture(race: Race, playhead: Playhead) -> list[Cell]:
    figures: list[Cell] = [None] * 5
    if playhead.at_end and (found := race.analyses.get(playhead)):
        figures = [found.dead_end_percent, found.junctions, found.river, found.loops, found.moves]
    # A program's would mostly be the start of its process.
    is_timed = playhead.at_end and not playhead.run.choice.algorithm.is_program
    milliseconds = 1000 * playhead.trace.seconds if is_timed else None
    return [*figures, playhead.tally.work, milliseconds]


def about_the_maze(found: Analysis) -> str:
    """What tells a generator's finished maze from the others."""
    moves = "–" if found.moves is None else number(found.moves)
    return tr(
        "Solution: {moves}. Dead ends: {dead_ends}", moves=moves, dead_ends=number(found.dead_ends)
    )


def footnote(race: Race, playhead: Playhead) -> str:
    """What goes under a pane."""
    work = number(playhead.tally.work)
    if playhead.outcome and playhead.outcome.cost is not None:
        return tr("Solved: cost {cost}, work {work}", cost=number(playhead.outcome.cost), work=work)
    if playhead.outcome:
        status = tr(STATUS_NAMES[playhead.outcome.status]).capitalize()
        return tr("{status}, after work {work}", status=status, work=work)
    if playhead.at_end and (found := race.analyses.get(playhead)):
        return about_the_maze(found)
    if playhead.at_end:
        return tr("Done: work {work}", work=work)
    if playhead.trace.overflowed and playhead.tally.work < playhead.trace.total.work:
        return tr("Work {work}; too long to record whole", work=work)
    return tr("Work {work}", work=work)
