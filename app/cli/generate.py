"""`labyrinthe generate`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from app.cli import parameters
from app.cli.terminal import run_job, write_out
from core.analysis.puzzles import hardest, maze_of
from core.catalogue import GENERATORS
from core.formats import write_maze
from core.shapes import MoveRule

SIZE = 30, 20


@click.command("generate")
@parameters.algorithm_option("exploration", "The generator")
@click.option("--seed", type=int, help="The same seed gives the same maze. Random by default.")
@parameters.recipe_options(SIZE)
@parameters.best_of_option
@parameters.moves_option
@parameters.output_options("Save the maze instead of printing it.")
def command(
    algorithm: str,
    seed: int | None,
    best_of: int | None,
    output: Path | None,
    force: bool,
    rule: MoveRule | None,
    **options: Any,
) -> None:
    """Make a maze."""
    output = parameters.check_text_output(output, force)
    recipe = parameters.recipe_from(GENERATORS.choose(algorithm), seed, SIZE, **options)
    recipe = replace(recipe, rule=rule) if rule else recipe
    said = f"Seed {recipe.seed}" if seed is None else ""
    if best_of is not None:
        recipe, difficulty = run_job(hardest(recipe, best_of), "Trying seeds")
        said = f"Seed {recipe.seed} is the hardest of {best_of}: difficulty {difficulty:.1f}"
    write_out(write_maze(run_job(maze_of(recipe), "Generating")), output)
    if said:
        click.echo(said, err=True)
