"""`labyrinthe worksheet`."""

from pathlib import Path
from typing import Any

import click

from app.cli import parameters, shape_options
from app.cli.terminal import watch
from core.catalogue import GENERATORS
from core.files import save_job

SIZE = 24, 15


@click.command("worksheet")
@click.option("--count", "-n", default=4, show_default=True, help="How many mazes.")
@parameters.algorithm_option("exploration", "The generator")
@click.option("--seed", type=int, help="The first maze's seed. Random by default.")
@shape_options.recipe_options(SIZE)
@click.option("--title", help="The heading of each page.  [default: Mazes]")
@click.option(
    "--per-page", default="2", metavar="1|2|4|6", show_default=True, help="Mazes on a page."
)
@click.option("--paper", default="a4", metavar="a4|letter", show_default=True, help="The paper.")
@click.option("--rising", is_flag=True, help="Start with a small maze, and grow up to --size.")
@parameters.wall_options
@parameters.language_option
@parameters.output_options("The PDF to write.", required=True)
def command(
    count: int,
    algorithm: str,
    seed: int | None,
    title: str | None,
    per_page: str,
    paper: str,
    rising: bool,
    wall_colour: str | None,
    wall_thickness: str,
    language: str,
    output: Path,
    force: bool,
    **options: Any,
) -> None:
    """Make a printable PDF of mazes, with an answer key."""
    from app.cli.offscreen import start_qt
    from app.export.pages import PUZZLE, with_walls
    from app.export.worksheet import Worksheet
    from app.widgets.translation import tr

    if output.suffix.lower() != ".pdf":
        raise click.UsageError(f"{output} must end in .pdf.")
    parameters.check_output(output, force)
    recipe = shape_options.recipe_from(GENERATORS.choose(algorithm), seed, SIZE, **options)
    start_qt(language)
    title = tr("Mazes") if title is None else title
    style = with_walls(PUZZLE, wall_colour, wall_thickness)
    layout = per_page.strip(), paper.strip().lower()
    worksheet = Worksheet(recipe, title, count, *layout, rising, style)
    watch(save_job(output, worksheet.pdf()), "Drawing")
