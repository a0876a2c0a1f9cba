"""`labyrinthe worksheet`."""

from pathlib import Path
from typing import Any

import click

from app.cli import parameters, shaping
from app.cli.terminal import watch
from core.catalogue import GENERATORS
from core.files import save_job

SIZE = 24, 15


@click.command("worksheet")
@click.option("--count", "-n", default=4, show_default=True, help="How many mazes.")
@parameters.algorithm_option("exploration", "The generator")
@click.option("--seed", type=int, help="The first maze's seed. Random by default.")
@shaping.recipe_options(SIZE)
@click.option("--title", default="Mazes", show_default=True, help="The heading of each page.")
@click.option(
    "--per-page", default="2", metavar="1|2|4|6", show_default=True, help="Mazes on a page."
)
@click.option("--paper", default="a4", metavar="a4|letter", show_default=True, help="The paper.")
@parameters.output_options("The PDF to write.", required=True)
def command(
    count: int,
    algorithm: str,
    seed: int | None,
    title: str,
    per_page: str,
    paper: str,
    output: Path,
    force: bool,
    **options: Any,
) -> None:
    """Make a printable PDF of mazes, with an answer key."""
    from app.cli.offscreen import start_qt
    from app.export.worksheet import Worksheet

    if output.suffix.lower() != ".pdf":
        raise click.UsageError(f"{output} must end in .pdf.")
    parameters.check_output(output, force)
    recipe = shaping.recipe_from(GENERATORS.choose(algorithm), seed, SIZE, **options)
    worksheet = Worksheet(recipe, title, count, per_page.strip(), paper.strip().lower())
    start_qt()
    watch(save_job(output, worksheet.pdf()), "Drawing")
