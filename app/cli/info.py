"""`labyrinthe info`."""

import json
from dataclasses import asdict
from typing import Any

import click

from app.cli import parameters
from app.cli.maze_input import load, maze_source
from app.cli.terminal import run_job, table
from core.analysis import analyse
from core.analysis.difficulty import DIFFICULTY_DEFINITION
from core.analysis.maze_statistics import RIVER_DEFINITION


@click.command("info")
@maze_source
@parameters.json_flag
def command(as_json: bool, **source: Any) -> None:
    """Analyse the maze in FILE."""
    analysis = run_job(analyse(load(**source, to_solve=False)), "Analysing")
    if as_json:
        derived = "perfect", "dead_end_percent", "solution_percent"
        click.echo(json.dumps(asdict(analysis) | {key: getattr(analysis, key) for key in derived}))
        return
    click.echo(analysis.headline)
    first, *others = analysis.figures.values()
    click.echo(table(first, others, text_columns=2))
    click.echo(click.wrap_text(f"{RIVER_DEFINITION} {DIFFICULTY_DEFINITION}"))
