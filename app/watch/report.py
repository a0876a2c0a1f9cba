"""What the banner above the maze says."""

from typing import NamedTuple

from app.watch.director import Director
from app.widgets import theme
from app.widgets.words import number, title_of, tr, translate
from core.analysis import Analysis
from core.maze import Tile
from core.narration.verdict import verdict
from core.runs import Solving
from core.solvers.outcome import Outcome, Status
from core.text import Text


class Report(NamedTuple):
    headline: str
    detail: str
    tint: str | None = None


def missing_end(director: Director) -> Tile | None:
    maze = director.document.maze
    return Tile.START if maze.start is None else None if Tile.EXIT in maze.kinds else Tile.EXIT


def report(director: Director, analysis: Analysis | None) -> Report:
    colours, picture = theme.current(), director.run
    if picture and director.notice:
        return Report(title_of(picture.run.choice), tr(director.notice), colours.open)
    if picture is None:
        return _about_the_maze(director)
    run, outcome = picture.run, picture.outcome
    if not picture.position and not picture.is_carving and director.document.origin.notes:
        return Report(title_of(run.choice), " ".join(map(tr, director.document.origin.notes)))
    if outcome and isinstance(run, Solving):
        headline = tr(verdict(run, outcome, analysis.cost if analysis else None))
        tint = colours.start if outcome.status is Status.SOLVED else colours.lit
        return Report(headline, _explanation(run, outcome), tint)
    if picture.at_end and picture.is_carving:
        headline = tr("{algorithm} has made this maze", algorithm=title_of(run.choice))
        return Report(headline, tr("Choose a solver and press Solve, or draw on the maze."))
    return Report(
        title_of(run.choice),
        translate(run.choice.algorithm.summary).split(". ")[0].rstrip(".") + ".",
    )


def _about_the_maze(director: Director) -> Report:
    document, amber = director.document, theme.current().open
    if missing := missing_end(director):
        advice = {
            Tile.START: Text("With the Start tool, click the tile where it should be."),
            Tile.EXIT: Text("With the Exit tool, click the tile where it should be."),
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
    notes = " ".join(map(tr, document.origin.notes))
    return Report(
        document.name, notes or tr("Choose a solver and press Solve, or draw on the maze.")
    )


def _explanation(run: Solving, outcome: Outcome) -> str:
    name = title_of(run.choice)
    if outcome.status is Status.SOLVED:
        return tr(
            "{algorithm}. Moves on the path: {moves}. Tiles explored: {explored}. "
            "Draw on the maze, and the path follows.",
            algorithm=name,
            moves=number(outcome.moves),
            explored=number(run.trace.total.explored),
        )
    if outcome.status is Status.UNREACHABLE:
        return tr("The green shade is all that the start can reach, and it holds no exit.")
    if len(outcome.lap):
        return tr(
            "The walker goes round and round the thick blue loop, "
            "along a wall that leads to no exit."
        )
    return tr("{algorithm} ran out of moves before it came upon an exit.", algorithm=name)
