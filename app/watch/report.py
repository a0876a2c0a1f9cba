"""What the banner above the maze says."""

from typing import NamedTuple

from app.watch.analyst import Analyst, LoopPicture
from app.watch.director import Director
from app.widgets import theme
from app.widgets.words import number, title_of, tr, translate
from core.analysis import Analysis
from core.maze import Tile
from core.narration.verdict import FAULT_HEADLINES, verdict
from core.runs import Solving
from core.shapes import Unit
from core.solvers.outcome import Outcome, Status
from core.text import Text


class Report(NamedTuple):
    headline: str
    detail: str
    tint: str | None = None


def missing_end(director: Director) -> Tile | None:
    maze = director.document.maze
    return Tile.START if maze.start is None else None if Tile.EXIT in maze.kinds else Tile.EXIT


def report(director: Director, analyst: Analyst, other_figure: Text | None) -> Report:
    colours, playhead, analysis = theme.current(), director.playhead, analyst.analysis
    if isinstance(analyst.lens, LoopPicture) and analysis:
        return _about_a_loop(analyst.lens, analyst.loop_number, analysis.loops)
    if playhead and director.fault:
        return Report(
            tr("{algorithm} made no maze", algorithm=title_of(playhead.run.choice)),
            tr(director.fault),
            colours.lit,
        )
    if playhead and director.notice:
        return Report(title_of(playhead.run.choice), tr(director.notice), colours.open)
    if playhead is None:
        return _about_the_maze(director, analysis)
    run, outcome = playhead.run, playhead.outcome
    origin = director.document.origin
    if not playhead.position and not playhead.is_carving and origin.notes:
        return Report(origin.title or title_of(run.choice), " ".join(map(tr, origin.notes)))
    if outcome and isinstance(run, Solving):
        if outcome.reason:  # too long for a headline
            return Report(tr(FAULT_HEADLINES[outcome.status]), tr(outcome.reason), colours.lit)
        headline = tr(verdict(run, outcome, analysis.cost if analysis else None))
        is_best = outcome.cost is not None and (not analysis or outcome.cost == analysis.cost)
        tint = colours.start if is_best else colours.lit if outcome.cost is None else colours.open
        return Report(headline, _explanation(run, outcome, other_figure), tint)
    if playhead.at_end and playhead.is_carving:
        headline = tr("{algorithm} has made this maze", algorithm=title_of(run.choice))
        return Report(headline, tr("Choose a solver and press Solve, or draw on the maze."))
    return Report(
        title_of(run.choice),
        translate(run.choice.algorithm.summary).split(". ")[0].rstrip(".") + ".",
    )


def _about_a_loop(loop: LoopPicture, shown: int, count: int) -> Report:
    headline = tr("Loop {number} of {count}", number=number(shown + 1), count=number(count))
    detail = tr("A loop is a way back to where one began.")
    if loop.is_open_ground:
        return Report(headline, f"{detail} {tr('This one is on open ground, which counts too.')}")
    return Report(
        headline, f"{detail} {tr('This one goes round a wall, but open ground counts too.')}"
    )


def _about_the_maze(director: Director, analysis: Analysis | None) -> Report:
    document, amber = director.document, theme.current().open
    if missing := missing_end(director):
        advice = {
            Tile.START: Text("With the Start tool, click where it should be."),
            Tile.EXIT: Text("With the Exit tool, click where it should be."),
        }
        lack = {
            Tile.START: Text("The maze has no start."),
            Tile.EXIT: Text("The maze has no exit."),
        }
        notes = " ".join(map(tr, (advice[missing], *document.origin.notes)))
        return Report(tr(director.notice or lack[missing]), notes, amber)
    if director.notice:
        return Report(tr("The run could not go on"), tr(director.notice), amber)
    if director.live_solver:
        return Report(title_of(director.live_solver), tr("Solving again…"))
    if document.origin.title and not document.origin.notes:  # a scene says its title elsewhere
        return Report(tr(document.drawn.shape.size_text), tr(analysis.headline) if analysis else "")
    notes = " ".join(map(tr, document.origin.notes))
    return Report(
        document.name, notes or tr("Choose a solver and press Solve, or draw on the maze.")
    )


def _explanation(run: Solving, outcome: Outcome, other_figure: Text | None) -> str:
    name = title_of(run.choice)
    if outcome.status is Status.SOLVED:
        by_cells = run.maze.shape.unit is Unit.CELL
        figures = tr(
            "{algorithm}. Moves: {moves}. {explored}: {count}.",
            algorithm=name,
            moves=number(outcome.moves),
            explored=Text("Cells explored") if by_cells else Text("Tiles explored"),
            count=number(run.trace.total.explored),
        )
        return f"{figures} {tr(other_figure or Text('Draw on the maze, and the path follows.'))}"
    if outcome.status is Status.UNREACHABLE:
        return tr("The green shade is all that the start can reach, and it holds no exit.")
    if len(outcome.lap):
        return tr(
            "The walker goes round and round the thick blue loop, "
            "along a wall that leads to no exit."
        )
    return tr("{algorithm} ran out of moves before it came upon an exit.", algorithm=name)
