"""`labyrinthe worksheet`."""

from pathlib import Path
from typing import Any

import click

from app.cli import parameters
from app.cli.offscreen import start_qt
from app.cli.terminal import run_job
from core.files import save_job

SIZE = 24, 15


@click.command("worksheet")
@click.option("--count", "-n", default=4, show_default=True, help="How many mazes.")
@parameters.recipe_options(SIZE, seed_help="The first maze's seed.")
@parameters.best_of_option
@click.option("--rising", is_flag=True, help="From small mazes up to --size, the easiest first.")
@click.option("--title", help="The heading of each page.  [default: Mazes]")
@click.option(
    "--per-page",
    metavar="1|2|4|6",
    help="Mazes on a page.  [default: 2, or 1 with --text]",
)
@click.option("--answers/--no-answers", default=True, help="End with the answers.")
@parameters.page_options
@parameters.output_options("The PDF to write.", required=True)
def command(
    count: int,
    best_of: int | None,
    rising: bool,
    title: str | None,
    per_page: str | None,
    answers: bool,
    paper: str,
    wall_colour: str | None,
    wall_thickness: str,
    language: str,
    output: Path,
    force: bool,
    **options: Any,
) -> None:
    """Make a printable PDF of mazes, followed by their answers."""
    from app.files.export import pages, worksheet
    from app.widgets.translation import tr

    if output.suffix.lower() != ".pdf":
        raise click.UsageError(f"{output} must end in .pdf.")
    parameters.check_output(output, force)
    recipe = parameters.recipe_from(SIZE, fills_a_page=True, **options)
    start_qt(language)
    title = tr("Mazes") if title is None else title
    pages.check_title(title)
    style = pages.with_walls(worksheet.PUZZLE_STYLE, wall_colour, wall_thickness)
    per_page = per_page or ("1" if options["text"] else "2")
    layout = int(worksheet.PER_PAGE.parse(per_page.strip())), str(pages.PAPER_SIZE.parse(paper))
    seeds = 1 if best_of is None else best_of
    one_size = bool(options["text"] and not options["size"])
    making = worksheet.new_puzzles(recipe, count, best_of=seeds, rising=rising, one_size=one_size)
    puzzles = run_job(making, "Choosing")
    sheet = worksheet.Worksheet(puzzles, title, *layout, style, answers)
    run_job(save_job(output, sheet.printout.pdf()), "Drawing")
    if warning := sheet.warning:
        click.echo(warning, err=True)
