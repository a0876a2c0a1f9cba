"""`labyrinthe generate`."""

from pathlib import Path
from typing import Any

import click

from app.cli import parameters, shape_options
from app.cli.terminal import deliver, watch
from core.catalogue import GENERATORS
from core.formats import write_maze
from core.scene import Scene

SIZE = 30, 20


@click.command("generate")
@parameters.algorithm_option("exploration", "The generator")
@click.option("--seed", type=int, help="The same seed gives the same maze. Random by default.")
@shape_options.recipe_options(SIZE)
@parameters.output_options("Save the maze instead of printing it.")
def command(
    algorithm: str,
    seed: int | None,
    output: Path | None,
    force: bool,
    **options: Any,
) -> None:
    """Make a maze."""
    output = parameters.check_text_output(output, force)
    recipe = shape_options.recipe_from(GENERATORS.choose(algorithm), seed, SIZE, **options)
    (carving,) = Scene(recipe).carvings(budget=0)
    deliver(write_maze(watch(carving.complete(), "Generating")), output)
    if seed is None:
        click.echo(f"Seed {recipe.seed}", err=True)
