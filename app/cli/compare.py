"""`labyrinthe compare`."""

from typing import Any

import click

from app.cli import parameters
from app.cli.maze_input import load, maze_source
from app.cli.solve import exit_status, to_json
from app.cli.terminal import table, watch
from core.analysis.results import lowest_cost, result_of
from core.catalogue import SOLVERS
from core.narration.verdict import COUNTED_IN, verdict
from core.scene import Scene
from core.shapes import Unit

HEADER = "Algorithm", "Verdict", "Cost", "Excess", "Moves", "Explored", "Largest open", "Work", "ms"


@click.command("compare")
@maze_source
@parameters.algorithms_option("wall-follower", "pledge", "astar")
@parameters.json_flag
def command(algorithms: tuple[str, ...], as_json: bool, **source: Any) -> int:
    """Run several solvers on the maze in FILE."""
    choices = [SOLVERS.choose(algorithm) for algorithm in algorithms]
    maze = load(**source)
    runs = Scene.counted_as(maze, *choices).solvings(budget=0)
    outcomes = [watch(run.complete(), str(run.choice)) for run in runs]
    if as_json:
        click.echo(f"[{', '.join(map(to_json, runs, outcomes))}]")
    else:
        best = lowest_cost(runs)
        rows = [(run.choice, *result_of(run, best)) for run in runs]
        click.echo(table(HEADER, rows, text_columns=2, decimals=1 + maze.has_diagonals), nl=False)
        if maze.shape.unit is Unit.CELL:
            click.echo(f"{COUNTED_IN[Unit.CELL]}.", err=True)
        for run, outcome in zip(runs, outcomes, strict=True):
            if outcome.reason:
                click.echo(f"{run.choice}: {verdict(run, outcome)}", err=True)
    return exit_status(outcomes)
