"""`labyrinthe solve`."""

import json
from pathlib import Path
from typing import Any

import click

from app.cli import parameters
from app.cli.maze_input import load, maze_source
from app.cli.terminal import run_job, write_out
from core.catalogue import SOLVERS
from core.files import is_same_file
from core.formats import STYLES, draw_path, write_solution
from core.narration.verdict import caveats, other_figure, verdict
from core.runs import Solving
from core.scene import Scene
from core.shapes import Shape, Unit
from core.solvers.outcome import Outcome, Status
from core.structures.arrays import Indices
from core.work import Job

_PIECE = 16_384


def to_json(run: Solving, outcome: Outcome) -> str:
    head: dict[str, object] = {
        "algorithm": str(run.choice),
        "status": outcome.status,
        "cost": outcome.cost,
        "moves": outcome.moves,
    }
    if run.maze.shape.unit is Unit.CELL:
        head["unit"] = Unit.CELL
    if outcome.reason:
        head |= {"reason": str(outcome.reason).replace("\xa0", " "), "line": outcome.line}
    path = run_job(_positions(outcome.path, run.maze.shape), "Writing")
    return f'{json.dumps(head)[:-1]}, "path": [{path}], "expanded": {run.trace.total.explored}}}'


def _positions(path: Indices, shape: Shape) -> Job[str]:
    """Write a path as JSON, in pieces: millions of little lists would dwarf the maze itself."""
    pieces = []
    for first in range(0, len(path), _PIECE):
        xs, ys = shape.positions(path[first : first + _PIECE])
        pieces.append(",".join(map("[{},{}]".format, xs.tolist(), ys.tolist())))
        yield first / len(path)
    return ",".join(pieces)


def exit_status(outcomes: list[Outcome]) -> int:
    return int(any(outcome.status is not Status.SOLVED for outcome in outcomes))


@click.command("solve")
@maze_source
@parameters.algorithm_option("astar", "The solver")
@click.option("--style", type=click.Choice(STYLES), default="plus", help="How the path is drawn.")
@parameters.json_flag
@parameters.output_options("Save a solution file instead of printing the maze.")
def command(
    algorithm: str, style: str, as_json: bool, output: Path | None, force: bool, **source: Any
) -> int:
    """Solve the maze in FILE (- is standard input)."""
    wants_solution_file = output is not None
    output = parameters.check_text_output(output, force, source["file"])
    choice = SOLVERS.choose(algorithm)
    if is_same_file(output, Path(algorithm)) and choice.algorithm.is_program:
        raise click.UsageError(f"{output} is the program being run. Give the result another name.")
    (run,) = Scene.counted_as(load(**source), choice).solvings(budget=0)
    outcome = run_job(run.complete(), "Solving")

    if wants_solution_file and outcome.status is Status.SOLVED:
        write_out(write_solution(run.maze, outcome.path_by_moves(run.maze), style), output)
    if as_json:
        click.echo(to_json(run, outcome))
    else:
        if not wants_solution_file:
            click.echo(draw_path(run.maze, outcome.path_by_moves(run.maze), style), nl=False)
        for message in *caveats(run), verdict(run, outcome):
            click.echo(message, err=True)
        is_by_cells = run.maze.shape.unit is Unit.CELL
        if is_by_cells and (figure := run_job(other_figure(run.maze, outcome), "Counting")):
            click.echo(figure, err=True)
    if output and outcome.status is not Status.SOLVED:
        click.echo(f"There is no solution to save, so {output} was not written.", err=True)
    return exit_status([outcome])
