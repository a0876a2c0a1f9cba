"""`labyrinthe generate`."""

from pathlib import Path
from typing import Any

import click

from app.cli import parameters
from app.cli.terminal import deliver, watch
from core.catalogue import GENERATORS
from core.formats import write_maze
from core.generators.finishing import Finish
from core.runs import Recipe
from core.scene import Scene
from core.structures.dice import fresh_seed


@click.command("generate")
@parameters.algorithm_option("exploration", "The generator")
@parameters.size_option("30x20")
@click.option("--seed", type=int, help="The same seed gives the same maze. Random by default.")
@parameters.finish_options
@parameters.output_options("Save the maze instead of printing it.")
def command(
    algorithm: str,
    cells: tuple[int, int],
    seed: int | None,
    output: Path | None,
    force: bool,
    **finish: Any,
) -> None:
    """Make a maze."""
    output = parameters.check_text_output(output, force)
    choice = GENERATORS.choose(algorithm)
    recipe = Recipe(choice, *cells, fresh_seed() if seed is None else seed, Finish(**finish))
    (carving,) = Scene(recipe).carvings(budget=0)
    deliver(write_maze(watch(carving.complete(), "Generating")), output)
    if seed is None:
        click.echo(f"Seed {recipe.seed}", err=True)
