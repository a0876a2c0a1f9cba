"""`labyrinthe export`."""

from pathlib import Path
from typing import Any

import click

from app.cli import parameters
from app.cli.source import load, maze_source
from app.cli.terminal import watch
from core.catalogue import SOLVERS
from core.files import save_job
from core.narration.verdict import verdict
from core.replay import Playhead
from core.scene import Look, Scene

FORMATS = "png", "svg", "pdf", "gif"


@click.command("export")
@maze_source
@parameters.algorithms_option("astar")
@click.option("--exploration/--no-exploration", default=True, help="Show what was explored.")
@click.option("--path/--no-path", default=True, help="Show the path. With neither: the bare maze.")
@click.option("--block-walls", is_flag=True, help="Draw walls as whole tiles.")
@click.option("--theme", type=click.Choice(["light", "dark"]), default="light", help="The colours.")
@click.option("--pixels", type=click.IntRange(100, 8192), help="The longest side of a PNG or GIF.")
@click.option("--seconds", default=10, show_default=True, help="The length of a GIF.")
@parameters.output_options("The file to write: .png, .svg, .pdf or .gif.", required=True)
def command(
    algorithms: tuple[str, ...],
    exploration: bool,
    path: bool,
    block_walls: bool,
    theme: str,
    pixels: int | None,
    seconds: int,
    output: Path,
    force: bool,
    **source: Any,
) -> int:
    """Draw the maze in FILE as a picture or an animation. No display is needed."""
    from app.canvas.picture import Picture, RunPicture, Style
    from app.cli.offscreen import start_qt
    from app.cli.solve import exit_status
    from app.export import animation, stills
    from app.export.poster import MAX_PANES, Poster
    from app.widgets.palette import PALETTES, PAPER
    from app.widgets.words import names_among

    kind, shows_runs = output.suffix.lower()[1:], exploration or path
    if kind not in FORMATS:
        raise click.UsageError(f"{output} must end in .png, .svg, .pdf or .gif.")
    if kind == "gif" and not shows_runs:
        raise click.UsageError("With neither exploration nor path, there is nothing to animate.")
    if kind == "gif" and (pixels or 0) > animation.MAX_PIXELS:
        raise click.UsageError(f"A GIF is limited to {animation.MAX_PIXELS} pixels a side.")
    if len(algorithms) > MAX_PANES:
        raise click.UsageError(f"A comparison is limited to {MAX_PANES} algorithms.")
    animation.SECONDS.parse(seconds)
    parameters.check_output(output, force, source["file"])
    choices = [SOLVERS.choose(algorithm) for algorithm in algorithms]
    maze = load(**source, to_solve=shows_runs)

    start_qt()
    # A picture counts what it draws.
    scene = Scene(maze, tuple(choices) if shows_runs else (), Look(block_walls))
    assert scene.maze is not None
    runs = scene.solvings()
    playheads = [Playhead(run) for run in runs]
    palette = PAPER if (kind, theme) == ("pdf", "light") else PALETTES[theme]
    poster = Poster(
        [RunPicture(each) for each in playheads] or [Picture(scene.maze)],
        Style(palette, exploration, path),
        title=Path(source["file"]).name,
        captions=names_among(choices) if len(runs) > 1 else (),
    )
    if kind in ("svg", "pdf"):
        poster.check_vector_size()
    for playhead in playheads:
        watch(playhead.record(), "Solving").seek(playhead.length)

    if kind == "gif":
        making = animation.gif(poster, seconds, pixels or animation.DEFAULT_PIXELS)
    else:
        making = (
            stills.png(poster, pixels) if kind == "png" and pixels else stills.STILLS[kind](poster)
        )
    watch(save_job(output, making), "Drawing")
    outcomes = [playhead.outcome for playhead in playheads if playhead.outcome]
    for run, outcome in zip(runs, outcomes, strict=True):
        click.echo(f"{run.choice}: {verdict(run, outcome)}", err=True)
    return exit_status(outcomes)
