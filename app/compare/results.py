"""A race's results so far: the rows of the table, and who has won."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from app.compare.race import Race
from app.widgets.table import Cell
from app.widgets.words import number, tr
from core.analysis.results import lowest_cost, result_of
from core.narration.verdict import STATUS_NAMES
from core.replay import Playhead
from core.runs import Solving
from core.text import Text

_SOLVER_HEADINGS = (
    *(Text("Algorithm"), Text("Verdict"), Text("Cost"), Text("Excess"), Text("Moves")),
    *(Text("Explored"), Text("Most open"), Text("Work"), Text("Time ms")),
)
_GENERATOR_HEADINGS = (
    *(Text("Algorithm"), Text("Dead ends %"), Text("Junctions"), Text("River"), Text("Loops")),
    *(Text("Solution"), Text("Work"), Text("Time ms")),
)


def _is_solving(race: Race) -> bool:
    return not race.playheads or isinstance(race.playheads[0].run, Solving)


def headings(race: Race) -> Sequence[Text]:
    return _SOLVER_HEADINGS if _is_solving(race) else _GENERATOR_HEADINGS


def rows(race: Race) -> list[list[Cell]]:
    names, runs = race.names, [playhead.run for playhead in race.playheads]
    if not _is_solving(race):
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
    milliseconds = 1000 * playhead.trace.seconds if playhead.at_end else None
    return [*figures, playhead.tally.work, milliseconds]


def footnote(playhead: Playhead) -> str:
    """What goes under a pane."""
    work = number(playhead.tally.work)
    if playhead.outcome and playhead.outcome.cost is not None:
        return tr("Solved: cost {cost}, work {work}", cost=number(playhead.outcome.cost), work=work)
    if playhead.outcome:
        status = tr(STATUS_NAMES[playhead.outcome.status]).capitalize()
        return tr("{status}, after work {work}", status=status, work=work)
    if playhead.at_end:
        return tr("Done: work {work}", work=work)
    if playhead.trace.overflowed and playhead.tally.work < playhead.trace.total.work:
        return tr("Work {work}; too long to record whole", work=work)
    return tr("Work {work}", work=work)


def announcement(race: Race) -> tuple[str, str]:
    """A headline and its detail. The winner is whoever got there with the least work."""
    arrived = sorted(
        (
            each
            for each in race.playheads
            if each.at_end and (not each.outcome or each.outcome.path.size)
        ),
        key=lambda playhead: playhead.tally.work,
    )
    rule = tr("All panes advance by the same work: a tile expanded, a move made or a wall changed.")
    is_over = all(playhead.at_end for playhead in race.playheads)
    if race.clock.at_end and not is_over:
        rule = tr("The race was stopped before every run had ended.")
    if not arrived:
        return (tr("Nobody found a path") if is_over else tr("Nobody has finished yet")), rule

    least = arrived[0].tally.work
    winners = [each for each in arrived if each.tally.work == least]
    names, work, behind = _names(race, winners), number(least), arrived[len(winners) :]
    headline = tr("{name} finished first: work {work}", name=names, work=work)
    if len(winners) > 1:
        headline = tr("A tie between {names}: work {work}", names=names, work=work)
    elif behind:
        headline = tr("{name} won: work {work}", name=names, work=work)
    if behind:
        more = behind[0].tally.work
        ratio = number(more / max(least, 1), 2)
        headline = tr(
            "{result}, against {more} for {second} ({ratio}×)",
            result=headline,
            more=number(more),
            second=_names(race, behind[:1]),
            ratio=ratio,
        )
    if not is_over:
        return headline, rule
    if not _is_solving(race):
        return _about_textures(race, headline)
    detail = _about_costs(race, arrived)
    if stuck := [playhead for playhead in race.playheads if playhead not in arrived]:
        detail += " " + tr("Stuck: {names}.", names=_names(race, stuck))
    return headline, detail


def _about_textures(race: Race, about_work: str) -> tuple[str, str]:
    """What tells generators apart is the mazes that they make, more than their work."""
    shares = {playhead: found.dead_end_percent for playhead, found in list(race.analyses.items())}
    if len(shares) < len(race.playheads):
        return about_work, ""
    fewest, most = (pick(shares, key=shares.__getitem__) for pick in (min, max))
    headline = tr(
        "Dead ends: from {low} % for {fewest} to {high} % for {most}",
        low=number(shares[fewest], 1),
        fewest=race.names[fewest],
        high=number(shares[most], 1),
        most=race.names[most],
    )
    return headline, f"{about_work}."


def _about_costs(race: Race, arrived: Sequence[Playhead]) -> str:
    costs = {each: each.outcome.cost or 0 for each in arrived if each.outcome}
    best, worst = min(costs.values()), max(costs.values())
    if best == worst:
        return tr("Every path found costs {cost}.", cost=number(best))
    return tr(
        "Cheapest path: {cheapest}, at {cost}. Dearest: {dearest}, at {excess} more.",
        cheapest=_names(race, [each for each in costs if costs[each] == best]),
        dearest=_names(race, [each for each in costs if costs[each] == worst]),
        cost=number(best),
        excess=number(worst - best),
    )


def _names(race: Race, playheads: Sequence[Playhead]) -> str:
    return QLocale().createSeparatedList([race.names[playhead] for playhead in playheads])
