"""What is said about a race: in its banner, in its table and under each pane."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from app.pages.compare.race import Race
from app.widgets.table import Cell
from app.widgets.translation import names_among, number, tr
from core.analysis import Analysis
from core.analysis.results import lowest_cost, performance_of
from core.narration.sentences import rounded
from core.narration.verdict import COUNTED_IN, STATUS_NAMES
from core.replay import Playhead
from core.text import Text

_SOLVER_HEADINGS = (
    *(Text("Algorithm"), Text("Verdict"), Text("Cost"), Text("Excess"), Text("Moves")),
    *(Text("Explored"), Text("Largest open set"), Text("Steps"), Text("Time ms")),
)
_GENERATOR_HEADINGS = (
    *(Text("Algorithm"), Text("Dead ends %"), Text("Junctions"), Text("River"), Text("Loops")),
    *(Text("Solution"), Text("Steps"), Text("Time ms")),
)
# The columns that are hidden until More columns is pressed.
FOLDED_HEADINGS = "Excess", "Moves", "Largest open set", "River", "Loops", "Time ms"


def announcement(race: Race) -> tuple[str, str]:
    """Write the banner's headline and detail. It names no winner: first may not be cheapest."""
    arrived = [
        each
        for each in race.playheads
        if each.at_end and (each.is_carving or (each.outcome and each.outcome.cost is not None))
    ]
    unit = tr(COUNTED_IN[race.playheads[0].maze.shape.unit])
    rule = tr(
        "All panes advance together. A step is a place expanded, a move made or a wall changed."
    )
    is_over = all(playhead.at_end for playhead in race.playheads)
    if race.clock.at_end and not is_over:
        rule = tr("The race was stopped before every run had ended.")
    if not arrived:
        headline = tr("Nobody found a path") if is_over else tr("Nobody has finished yet")
        return headline, f"{unit}. {rule}"

    least = min(each.tally.work for each in arrived)
    firsts = _names(race, [each for each in arrived if each.tally.work == least])
    first = tr("Finished first: {names}, at step {work}", names=firsts, work=number(least))
    if arrived[0].is_carving:
        return _about_textures(race, first) if is_over else (first, rule)

    costs = {each: each.outcome.cost or 0 for each in arrived if each.outcome}
    best, worst = min(costs.values()), max(costs.values())
    cheapest = _names(race, [each for each in costs if costs[each] == best])
    if not is_over:
        so_far = tr("Cheapest so far: {names}, cost {cost}", names=cheapest, cost=rounded(best))
        return f"{first}   ·   {so_far}", f"{unit}. {rule}"
    if len(arrived) == len(race.playheads) and best == worst:
        return f"{first}   ·   {tr('Every path costs {cost}', cost=rounded(best))}", f"{unit}."
    details = [f"{unit}."]
    if worst > best:
        dearest = _names(race, [each for each in costs if costs[each] == worst])
        details.append(
            tr("Costliest path: {names}, cost {cost}.", names=dearest, cost=rounded(worst))
        )
    if others := [each for each in race.playheads if each not in arrived]:
        details.append(tr("No path: {names}.", names=_names(race, others)))
    second = tr("Cheapest path: {names}, cost {cost}", names=cheapest, cost=rounded(best))
    if worst == best:  # it has beaten no other path, and may be a poor one
        second = tr("Path found: {names}, cost {cost}", names=cheapest, cost=rounded(best))
    return f"{first}   ·   {second}", " ".join(details)


def _about_textures(race: Race, about_work: str) -> tuple[str, str]:
    """Compare generators by the mazes that they make, which differ more than their work."""
    shares = {each: found.dead_end_percent for each, found in list(race.analyses.items())}
    if len(shares) < len(race.playheads):
        return about_work, ""
    low, high = min(shares.values()), max(shares.values())
    headline = tr(
        "Dead ends: from {low} % to {high} % of the cells", low=number(low, 1), high=number(high, 1)
    )
    fewest, most = (
        _names(race, [each for each in race.playheads if shares[each] == share])
        for share in (low, high)
    )
    extremes = tr("Fewest: {fewest}. Most: {most}.", fewest=fewest, most=most)
    return headline, extremes if low < high else about_work


def _names(race: Race, playheads: Sequence[Playhead]) -> str:
    """List the runs' names in a sentence. One that is only options gets quotes."""
    whole = names_among([each.run.choice for each in race.playheads])
    names = [race.names[playhead] for playhead in playheads]
    return QLocale().createSeparatedList(
        [name if name in whole else tr("“{name}”", name=name) for name in names]
    )


def headings(race: Race) -> Sequence[Text]:
    return _SOLVER_HEADINGS if race.is_solving else _GENERATOR_HEADINGS


def rows(race: Race) -> list[list[Cell]]:
    names, runs = race.names, [playhead.run for playhead in race.playheads]
    if not race.is_solving:
        return [[names[each], *_texture(race, each)] for each in race.playheads]
    table: list[list[Cell]] = []
    for playhead in race.playheads:
        result = performance_of(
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
    is_timed = playhead.at_end and not playhead.algorithm.is_program
    milliseconds = 1000 * playhead.trace.seconds if is_timed else None
    return [*figures, playhead.tally.work, milliseconds]


def about_the_maze(found: Analysis) -> str:
    """Describe how a generator's finished maze differs from the others."""
    moves = "–" if found.moves is None else number(found.moves)
    return tr(
        "Solution: {moves}. Dead ends: {dead_ends}", moves=moves, dead_ends=number(found.dead_ends)
    )


def footnote(race: Race, playhead: Playhead) -> str:
    """Write the line that goes under a pane."""
    work = number(playhead.tally.work)
    if playhead.outcome and playhead.outcome.cost is not None:
        return tr(
            "Solved: cost {cost}, at step {work}", cost=rounded(playhead.outcome.cost), work=work
        )
    if playhead.outcome:
        status = tr(STATUS_NAMES[playhead.outcome.status]).capitalize()
        return tr("{status}, at step {work}", status=status, work=work)
    if playhead.at_end and (found := race.analyses.get(playhead)):
        return about_the_maze(found)
    if playhead.at_end:
        return tr("Done at step {work}", work=work)
    if playhead.trace.overflowed and playhead.tally.work < playhead.trace.total.work:
        return tr("Step {work}; too long to record whole", work=work)
    return tr("Step {work}", work=work)
