"""`labyrinthe compare`."""

import json
from typing import Any

import click
from click.core import ParameterSource

from app.cli import parameters
from app.cli.maze_input import load, load_scenario, maze_source
from app.cli.solve import exit_status, to_json
from app.cli.terminal import run_job, table
from core.algorithms import Choice
from core.analysis.results import lowest_cost, lowest_costs, performance_of, totals_of
from core.catalogue import SOLVERS
from core.formats import ScenarioFileError
from core.narration.verdict import COUNTED_IN, verdict
from core.runs import check_needs
from core.scene import Scene
from core.shapes import Unit

HEADER = "Algorithm", "Verdict", "Cost", "Excess", "Moves", "Explored", "Largest open", "Work", "ms"
# The keys of `--json` for a scenario, and their headings in the table.
TOTALS = {
    "problems": "Problems",
    "solved": "Solved",
    "cost": "Cost",
    "mean_excess": "Mean excess",
    "moves": "Moves",
    "explored": "Explored",
    "work": "Work",
    "milliseconds": "ms",
}


@click.command("compare")
@maze_source
@parameters.algorithms_option("wall-follower", "pledge", "astar")
@parameters.json_flag
def command(algorithms: tuple[str, ...], as_json: bool, **source: Any) -> int:
    """Run several solvers on the maze in FILE, or on every problem of a Moving AI scenario."""
    choices = [SOLVERS.choose(algorithm) for algorithm in algorithms]
    try:
        maze = load(**source)
    except ScenarioFileError:
        return _compare_on_scenario(choices, as_json, **source)
    runs = Scene.counted_as(maze, *choices).solvings(budget=0)
    outcomes = [run_job(run.complete(), str(run.choice)) for run in runs]
    if as_json:
        click.echo(f"[{', '.join(map(to_json, runs, outcomes))}]")
    else:
        best = lowest_cost(runs)
        rows = [(run.choice, *performance_of(run, best)) for run in runs]
        click.echo(table(HEADER, rows, text_columns=2, decimals=1 + maze.has_diagonals), nl=False)
        if maze.shape.unit is Unit.CELL:
            click.echo(f"{COUNTED_IN[Unit.CELL]}.", err=True)
        for run, outcome in zip(runs, outcomes, strict=True):
            if outcome.reason:
                click.echo(f"{run.choice}: {verdict(run, outcome)}", err=True)
    return exit_status(outcomes)


def _compare_on_scenario(choices: list[Choice], as_json: bool, **source: Any) -> int:
    scenario = load_scenario(**source)
    if click.get_current_context().get_parameter_source("algorithms") is ParameterSource.DEFAULT:
        choices = [SOLVERS.choose("astar"), SOLVERS.choose("jps")]  # walkers need walls to follow
    for choice in choices:
        check_needs(choice, scenario.map.offers)
    lowest = run_job(lowest_costs(scenario), "Finding the lowest costs")
    totals = [run_job(totals_of(choice, scenario, lowest), str(choice)) for choice in choices]
    rows = [
        {"algorithm": str(choice)} | {key: getattr(each, key) for key in TOTALS}
        for choice, each in zip(choices, totals, strict=True)
    ]
    if as_json:
        click.echo(json.dumps(rows))
    else:
        values = [tuple(row.values()) for row in rows]
        header = "Algorithm", *TOTALS.values()
        click.echo(table(header, values, text_columns=1, decimals=2), nl=False)
    pairs = zip(scenario.problems, lowest, strict=True)
    for remark in scenario.remarks(sum(not problem.matches(best) for problem, best in pairs)):
        click.echo(remark, err=True)
    return int(any(each.solved < each.problems for each in totals))
