"""`labyrinthe generate`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from app.cli import parameters
from app.cli.terminal import run_job, write_out
from core.analysis.puzzles import hardest, maze_of
from core.formats import write_maze
from core.shapes import MoveRule

SIZE = 30, 20


@click.command("generate")
@parameters.recipe_options(SIZE, seed_help="The same seed gives the same maze.")
@parameters.best_of_option
@parameters.moves_option
@parameters.output_options("Save the maze instead of printing it.")
def command(
    best_of: int | None, output: Path | None, force: bool, rule: MoveRule | None, **options: Any
) -> None:
    """Make a maze."""
    output = parameters.check_text_output(output, force)
    recipe = parameters.recipe_from(SIZE, **options)
    recipe = replace(recipe, rule=rule) if rule else recipe
    said = f"Seed {recipe.seed}" if options["seed"] is None else ""
    if best_of is not None:
        recipe, difficulty = run_job(hardest(recipe, best_of), "Trying seeds")
        said = f"Seed {recipe.seed} is the hardest of {best_of}: difficulty {difficulty:.1f}"
    write_out(write_maze(run_job(maze_of(recipe), "Generating")), output)
    if said:
        click.echo(said, err=True)
