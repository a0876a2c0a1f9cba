"""`labyrinthe worksheet`."""

from pathlib import Path
from typing import Any

import click

from app.cli import parameters
from app.cli.terminal import watch
from core.catalogue import GENERATORS
from core.files import save_job
from core.generators.finishing import Finish
from core.runs import Recipe
from core.structures.dice import fresh_seed


@click.command("worksheet")
@click.option("--count", "-n", default=4, show_default=True, help="How many mazes.")
@parameters.algorithm_option("exploration", "The generator")
@parameters.size_option("24x15")
@click.option("--seed", type=int, help="The first maze's seed. Random by default.")
@parameters.finish_options
@click.option("--title", default="Mazes", show_default=True, help="The heading of each page.")
@click.option(
    "--per-page", default="2", metavar="1|2|4|6", show_default=True, help="Mazes on a page."
)
@click.option("--paper", default="a4", metavar="a4|letter", show_default=True, help="The paper.")
@parameters.output_options("The PDF to write.", required=True)
def command(
    count: int,
    algorithm: str,
    cells: tuple[int, int],
    seed: int | None,
    title: str,
    per_page: str,
    paper: str,
    output: Path,
    force: bool,
    **finish: Any,
) -> None:
    """Make a printable PDF of mazes, with an answer key."""
    from app.cli.offscreen import start_qt
    from app.export.worksheet import Worksheet

    if output.suffix.lower() != ".pdf":
        raise click.UsageError(f"{output} must end in .pdf.")
    parameters.check_output(output, force)
    choice = GENERATORS.choose(algorithm)
    recipe = Recipe(choice, *cells, fresh_seed() if seed is None else seed, Finish(**finish))
    worksheet = Worksheet(recipe, title, count, per_page.strip(), paper.strip().lower())
    start_qt()
    watch(save_job(output, worksheet.pdf()), "Drawing")
