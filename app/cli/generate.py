"""`labyrinthe generate`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from app.cli import parameters, shape_options
from app.cli.terminal import deliver, watch
from core.catalogue import GENERATORS
from core.formats import write_maze
from core.scene import Scene
from core.shapes import MoveRule

SIZE = 30, 20


@click.command("generate")
@parameters.algorithm_option("exploration", "The generator")
@click.option("--seed", type=int, help="The same seed gives the same maze. Random by default.")
@shape_options.recipe_options(SIZE)
@parameters.moves_option
@parameters.output_options("Save the maze instead of printing it.")
def command(
    algorithm: str,
    seed: int | None,
    output: Path | None,
    force: bool,
    rule: MoveRule | None,
    **options: Any,
) -> None:
    """Make a maze."""
    output = parameters.check_text_output(output, force)
    recipe = shape_options.recipe_from(GENERATORS.choose(algorithm), seed, SIZE, **options)
    recipe = replace(recipe, rule=rule) if rule else recipe
    (carving,) = Scene(recipe).carvings(budget=0)
    deliver(write_maze(watch(carving.complete(), "Generating")), output)
    if seed is None:
        click.echo(f"Seed {recipe.seed}", err=True)
