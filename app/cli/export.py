"""`labyrinthe export`."""

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.cli import parameters
from app.cli.maze_input import load_with_notes, maze_source
from app.cli.offscreen import start_qt
from app.cli.solve import exit_status
from app.cli.terminal import run_job
from core.files import save_job
from core.formats import LessonFileError
from core.formats.graphml import graphml
from core.narration.verdict import verdict
from core.runs import Solving
from core.scene import MAX_PANES

if TYPE_CHECKING:
    from app.files.export.export_request import ExportRequest

FORMATS = "png", "svg", "pdf", "gif", "graphml"


@click.command("export")
@maze_source
@parameters.algorithms_option("astar")
@click.option("--exploration/--no-exploration", default=True, help="Show what was explored.")
@click.option("--path/--no-path", default=True, help="Show the path. With neither: the bare maze.")
@click.option("--block-walls", is_flag=True, help="Draw walls as whole tiles, and count tiles.")
@click.option("--theme", type=click.Choice(["light", "dark"]), default="light", help="The colours.")
@click.option("--pixels", type=click.IntRange(100, 8192), help="The longest side of a PNG or GIF.")
@click.option("--seconds", default=10, show_default=True, help="The length of a GIF.")
@click.option("--title", default="", help="The heading of a PDF.")
@click.option("--answer", is_flag=True, help="A PDF of the bare maze, then of its answer.")
@parameters.page_options
@parameters.output_options("The file to write: .png, .svg, .pdf, .gif or .graphml.", required=True)
def command(language: str, output: Path, force: bool, **options: Any) -> int:
    """Draw the maze in FILE, or write it as a graph; or make a lesson's handout.

    No display is needed.
    """
    kind = output.suffix.lower()[1:]
    if kind not in FORMATS:
        raise click.UsageError(f"{output} must end in .png, .svg, .pdf, .gif or .graphml.")
    from app.files.export.export_request import ExportRequest

    request = ExportRequest(**{each.name: options.pop(each.name) for each in fields(ExportRequest)})
    _check(request, kind, options["cells"])
    file = options["file"]
    parameters.check_output(output, force, file)
    try:
        loaded = load_with_notes(**options, to_solve=request.shows_runs and kind != "graphml")
    except LessonFileError:
        _save_handout(file, language, request.paper, output)
        return 0
    if kind == "graphml":
        run_job(save_job(output, graphml(loaded.maze)), "Writing")
        return 0

    start_qt(language)
    outcomes = []
    playheads, warning = run_job(request.save(loaded, Path(file).name, output), "Drawing")
    if warning:
        click.echo(warning, err=True)
    for playhead in playheads:
        run, outcome = playhead.run, playhead.outcome
        assert isinstance(run, Solving) and outcome
        click.echo(f"{run.choice}: {verdict(run, outcome)}", err=True)
        outcomes.append(outcome)
    return exit_status(outcomes)


def _check(request: "ExportRequest", kind: str, cells: bool) -> None:
    from app.files.export.animation import MAX_PIXELS

    if kind == "gif" and not request.shows_runs:
        raise click.UsageError("With neither exploration nor path, there is nothing to animate.")
    if kind == "gif" and (request.pixels or 0) > MAX_PIXELS:
        raise click.UsageError(f"A GIF is limited to {MAX_PIXELS} pixels a side.")
    if len(request.algorithms) > MAX_PANES:
        raise click.UsageError(f"A comparison is limited to {MAX_PANES} algorithms.")
    if kind != "pdf" and (request.title or request.answer):
        raise click.UsageError("--title and --answer are for a PDF.")
    if request.answer and request.algorithms != ("astar",):
        raise click.UsageError("--answer shows the best path, so it takes no --algorithm.")
    if cells and request.block_walls:
        raise click.UsageError("--block-walls draws and counts tiles, so it cannot take --cells.")
    request.check()


def _save_handout(file: str, language: str, paper: str, output: Path) -> None:
    from app.school.lessons.handout import handout
    from core.school.lessons import read_lesson_file

    if output.suffix.lower() != ".pdf" or file == "-":
        raise click.UsageError(
            "A lesson is exported from its file, as a handout: give -o NAME.pdf."
        )
    start_qt(language)
    run_job(save_job(output, handout(read_lesson_file(Path(file)), language, paper)), "Drawing")
