"""What the banner above the maze says, and what its button offers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from app.pages.inspector.counters import EXPLORED
from app.pages.watch.analysis_controller import AnalysisController, LoopPicture
from app.pages.watch.path_comparison import PathComparison
from app.pages.watch.run_controller import RunController
from app.widgets import theme
from app.widgets.banner import ButtonAction
from app.widgets.translation import number, title_of, tr, translate
from core.algorithms import Choice, StateView
from core.analysis import Analysis
from core.catalogue import SOLVERS
from core.maze import Tile
from core.narration.verdict import FAULT_HEADLINES, verdict
from core.runs import Solving
from core.solvers.outcome import Outcome, Status
from core.text import Text

_MISSING = {
    Tile.START: (
        Text("The maze has no start."),
        Text("Click where it should be, with Terrain ▸ Start."),
    ),
    Tile.EXIT: (
        Text("The maze has no exit."),
        Text("Click where it should be, with Terrain ▸ Exit."),
    ),
}
INVITATION = Text("Choose a solver and press Solve, or draw on the maze.")


class BannerText(NamedTuple):
    headline: str
    detail: str
    tint: str | None = None
    tip: str = ""


def report(
    runs: RunController, analyser: AnalysisController, other_figure: Text | None, is_challenge: bool
) -> BannerText:
    colours, playhead, analysis = theme.current(), runs.playhead, analyser.analysis
    if isinstance(loop := analyser.highlight, LoopPicture) and analysis:
        return _about_a_loop(loop, analyser.loop_number, analysis.loops)
    if playhead and runs.fault:
        headline = tr("{algorithm} made no maze", algorithm=title_of(playhead.run.choice))
        return BannerText(headline, tr(runs.fault), colours.lit)
    if playhead and runs.notice:
        return BannerText(title_of(playhead.run.choice), tr(runs.notice), colours.open)
    if playhead is None:
        return _about_the_maze(runs, analysis)
    run, outcome = playhead.run, playhead.outcome
    origin = runs.document.origin
    if not playhead.position and not playhead.is_carving and origin.notes:
        return BannerText(origin.title or title_of(run.choice), " ".join(map(tr, origin.notes)))
    if outcome and isinstance(run, Solving):
        if outcome.reason:  # too long for a headline
            return BannerText(tr(FAULT_HEADLINES[outcome.status]), tr(outcome.reason), colours.lit)
        headline = tr(verdict(run, outcome, analysis.cost if analysis else None))
        tint = colours.open if _overpays(outcome, analysis) else colours.start
        if outcome.cost is None:
            tint = colours.lit
        detail, tip = _explanation(run, outcome), tr(other_figure) if other_figure else ""
        if not is_challenge:
            return BannerText(headline, detail, tint, tip)
        if outcome.cost is not None:  # a green "Solved" would read as the challenge being won
            name = title_of(run.choice)
            headline = tr("{algorithm}: its path costs {cost}", algorithm=name, cost=outcome.cost)
        return BannerText(headline, detail, None, tip)
    if playhead.at_end and playhead.is_carving:
        headline = tr("{algorithm} has made this maze", algorithm=title_of(run.choice))
        return BannerText(headline, tr(INVITATION))
    first_sentence = translate(run.choice.algorithm.summary).split(". ")[0].rstrip(".")
    return BannerText(title_of(run.choice), f"{first_sentence}.")


def suggestion(
    runs: RunController,
    analyser: AnalysisController,
    comparison: PathComparison,
    solve: Callable[[Choice], object],
    preview: Callable[[Path], object] | None,
) -> ButtonAction | None:
    """Choose what the banner's button offers, if anything."""
    document, analysis, origin = runs.document, analyser.analysis, runs.document.origin
    outcome = runs.playhead.outcome if runs.playhead else None
    if analyser.highlight_name == "loops":
        return ButtonAction(Text("Next loop"), Text("Light another loop"), analyser.next_loop)
    if runs.notice and runs.live_solver and (remedy := document.remedy([runs.live_solver])):
        return remedy
    if runs.playhead and runs.playhead.state_view is StateView.PLAN and not outcome:
        tip = Text("Go to the next step at which the robot sees what it did not expect")
        return ButtonAction(Text("Next surprise"), tip, runs.go_to_next_surprise)
    if outcome and outcome.status is Status.STUCK:
        tip = Text("A* finds a path whenever there is one")
        return ButtonAction(Text("Solve with A*"), tip, partial(solve, SOLVERS.choose("astar")))
    if outcome and _overpays(outcome, analysis):
        text = Text("Hide the best") if comparison.wants_cheapest else Text("Show the best")
        toggle = partial(comparison.want_cheapest, not comparison.wants_cheapest)
        return ButtonAction(text, Text("Draw the cheapest path beside this one"), toggle)
    # A foreign file was read by rules that the user may want to overrule.
    is_foreign = not (origin.rewritable or origin.is_supplied or document.is_drawn_on)
    if preview and origin.path and is_foreign and not outcome:
        tip = Text("Say yourself how to read this file")
        return ButtonAction(Text("Read It Otherwise…"), tip, partial(preview, origin.path))
    return None


def _overpays(outcome: Outcome, analysis: Analysis | None) -> bool:
    """Tell whether a cheaper path is known. One at any angle never costs more than one by moves."""
    if outcome.cost is None or outcome.is_any_angle or not analysis:
        return False
    return outcome.cost != analysis.cost


def _about_a_loop(loop: LoopPicture, shown: int, count: int) -> BannerText:
    headline = tr("Loop {number} of {count}", number=number(shown + 1), count=number(count))
    remark = tr("This one goes round a wall, but open ground counts too.")
    if loop.is_open_ground:
        remark = tr("This one is on open ground, which counts too.")
    return BannerText(headline, f"{tr('A loop is a way back to where one began.')} {remark}")


def _about_the_maze(runs: RunController, analysis: Analysis | None) -> BannerText:
    document, amber = runs.document, theme.current().open
    if missing := document.missing_end:
        lack, advice = _MISSING[missing]
        notes = " ".join(map(tr, (advice, *document.origin.notes)))
        return BannerText(tr(runs.notice or lack), notes, amber)
    if runs.notice:
        return BannerText(tr("The algorithm cannot run"), tr(runs.notice), amber)
    if runs.live_solver:
        return BannerText(title_of(runs.live_solver), tr("Solving again…"))
    if document.origin.title and not document.origin.notes:  # a scene says its title elsewhere
        size = document.drawn.shape.size_text
        return BannerText(tr(size), tr(analysis.headline) if analysis else "")
    notes = " ".join(map(tr, document.origin.notes))
    return BannerText(document.name, notes or tr(INVITATION))


def _explanation(run: Solving, outcome: Outcome) -> str:
    name = title_of(run.choice)
    if outcome.status is Status.SOLVED:
        figures = tr(
            "{algorithm}. Moves: {moves}. {explored}: {count}.",
            algorithm=name,
            moves=number(outcome.moves),
            explored=EXPLORED[run.maze.shape.unit],
            count=number(run.trace.total.explored),
        )
        return f"{figures} {tr('Draw on the maze, and the path follows.')}"
    if outcome.status is Status.UNREACHABLE:
        return tr("The green shade is all that the start can reach, and it holds no exit.")
    if len(outcome.lap):
        return tr(
            "The walker goes round and round the thick blue loop, "
            "along a wall that leads to no exit."
        )
    return tr("{algorithm} ran out of moves before it came upon an exit.", algorithm=name)
