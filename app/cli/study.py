"""`labyrinthe study`."""

from pathlib import Path
from typing import Any

import click

from app.cli import parameters
from app.cli.terminal import run_job, table, write_out
from core.generators.finishing import Finish
from core.shapes import MoveRule, has_rings
from core.study import Study, Trial, means, measures_of, to_csv

SIZE = 30, 20


@click.command("study")
@click.option(
    "--generator",
    "-g",
    "generators",
    multiple=True,
    default=("exploration",),
    show_default=True,
    help="A generator; give the option once for each.",
)
@click.option("--solver", "-s", "solvers", multiple=True, help="A solver to run on every maze.")
@click.option(
    "--size",
    "sizes",
    type=parameters.size,
    multiple=True,
    metavar="WxH|N",
    help=f"Give the option once for each size. {parameters.size_help(SIZE)}",
)
@parameters.shape_options
@click.option("--seeds", default=30, show_default=True, help="How many mazes of each kind.")
@click.option("--seed", "first_seed", default=0, show_default=True, help="The first seed.")
@parameters.finish_options
@click.option("--cells", is_flag=True, help="Count cells with thin walls, and not tiles.")
@parameters.moves_option
@click.option("--csv", "as_csv", is_flag=True, help="Print every trial as CSV, not the means.")
@parameters.output_options("Also save every trial as CSV.")
def command(
    generators: tuple[str, ...],
    solvers: tuple[str, ...],
    sizes: tuple[tuple[int, int], ...],
    shape: str,
    mask: str | None,
    text: str | None,
    seeds: int,
    first_seed: int,
    cells: bool,
    rule: MoveRule | None,
    as_csv: bool,
    output: Path | None,
    force: bool,
    **finish: Any,
) -> None:
    """Measure generators and solvers over many seeds and sizes."""
    as_csv = as_csv or str(output) == "-"
    output = parameters.check_text_output(output, force)
    outline = parameters.outline_from(mask, text)
    sizes = sizes or (parameters.default_size(shape, outline, SIZE),)
    every_seed = range(first_seed, first_seed + seeds)
    rule, finishing = rule or MoveRule.FOUR, Finish(**finish)
    study = Study(generators, solvers, sizes, every_seed, finishing, cells, shape, outline, rule)
    trials = run_job(study.run(), "Studying")
    try:
        write_out(to_csv(trials) if as_csv else _table_of_means(trials), None)
    finally:  # a closed pipe must not cost the file
        if output:
            write_out(to_csv(trials), output)


def _table_of_means(trials: list[Trial]) -> str:
    solver = "Solver" if trials[0].solver else ""
    size = "{1} rings" if has_rings(trials[0].shape) else "{0}x{1}"
    rows = [
        (group.generator, group.solver, size.format(group.columns, group.rows), *figures)
        for group, figures in means(trials)
    ]
    return table(("Generator", solver, "Size", *measures_of(trials).values()), rows, text_columns=3)
