"""`labyrinthe compare`."""

from typing import Any

import click

from app.cli import parameters
from app.cli.solve import exit_status, to_json
from app.cli.source import load, maze_source
from app.cli.terminal import table, watch
from core.analysis.race import excesses
from core.catalogue import SOLVERS
from core.runs import Solving

HEADER = "Algorithm", "Verdict", "Cost", "Excess", "Moves", "Explored", "Largest open", "Work", "ms"


@click.command("compare")
@maze_source
@parameters.algorithms_option("wall-follower", "pledge", "astar")
@parameters.json_flag
def command(algorithms: tuple[str, ...], as_json: bool, **source: Any) -> int:
    """Run several solvers on the maze in FILE."""
    choices = [SOLVERS.choose(algorithm) for algorithm in algorithms]
    maze = load(**source)
    runs = [Solving(maze, choice, budget=0) for choice in choices]
    outcomes = [watch(run.complete(), str(run.choice)) for run in runs]
    if as_json:
        click.echo(f"[{', '.join(map(to_json, runs, outcomes))}]")
    else:
        rows = []
        for run, outcome, excess in zip(runs, outcomes, excesses(outcomes), strict=True):
            tally = run.trace.total
            effort = tally.explored, tally.largest_open, tally.work, 1000 * run.trace.seconds
            rows.append((run.choice, outcome.status, outcome.cost, excess, outcome.moves, *effort))
        click.echo(table(HEADER, rows, text_columns=2), nl=False)
    return exit_status(outcomes)
