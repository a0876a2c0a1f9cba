"""`labyrinthe check`."""

import json
import os
import re
from pathlib import Path

import click

from app.bundled_files import assignment_folder, resource
from app.cli import parameters
from app.cli.maze_input import load_scenario
from app.cli.terminal import run_job, table, write_out
from core.catalogue import GENERATORS, SOLVERS
from core.files import cannot_write
from core.formats import ScenarioFileError, read_file
from core.maze import Maze
from core.referee import Promise
from core.runs import check_needs
from core.school.checking import (
    Case,
    Finding,
    HandIn,
    Terms,
    cases_among,
    check,
    check_all,
    listing_of,
    read_assignment,
    reports,
    save_marks,
    to_csv,
)
from core.school.checking.findings import Say
from core.school.checking.sheets import save_failing_maze
from core.shapes import MoveRule, Need


def _cases_in(_: click.Context, __: click.Parameter, names: str | None) -> list[Case]:
    words = re.split(r"[,;\s]+", names.lower().strip(",; ")) if names is not None else []
    for word in words:
        if word not in list(Case):
            raise click.BadParameter(f"'{word}' is not one of {', '.join(Case)}.")
    return list(map(Case, words))


def _only_maze(_: click.Context, __: click.Parameter, files: tuple[Path, ...]) -> Path | None:
    if len(files) > 1:
        raise click.UsageError("Give --maze once. To try several mazes, check once for each.")
    return files[0] if files else None


@click.command("check")
@click.argument("whats", metavar="WHAT...", nargs=-1, required=True)
@click.option(
    "--promise",
    type=click.Choice([each.value for each in Promise], case_sensitive=False),
    help="What it is held to. Each kind of WHAT has its default.",
)
@click.option(
    "--cases",
    metavar="CASE,...",
    callback=_cases_in,
    help=f"Try only these, among {', '.join(Case)}.",
)
@click.option(
    "--assignment",
    "assignment_name",
    metavar="FOLDER",
    help="Mark each exercise by running this folder's tests. Ours is called course.",
)
@click.option(
    "--maze",
    "maze_file",
    type=Path,
    metavar="FILE",
    multiple=True,
    callback=_only_maze,
    help="Try this maze alone, or a .scen file.",
)
@parameters.moves_option
@parameters.json_flag
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@click.option(
    "--output",
    "-o",
    "folder",
    type=Path,
    metavar="FOLDER",
    help="Save each failing maze here and, for a class, the marks and a sheet for each student.",
)
@parameters.language_option
def command(
    whats: tuple[str, ...],
    promise: str | None,
    cases: list[Case],
    assignment_name: str | None,
    maze_file: Path | None,
    rule: MoveRule | None,
    as_json: bool,
    as_csv: bool,
    folder: Path | None,
    language: str,
) -> int:
    """Look for a small maze on which WHAT is wrong.

    WHAT is a program, a built-in algorithm, a solution file, or a class's hand-ins in a folder
    or a zip. Programs are run. Exit status: 0 for no fault, 1 for a fault, 2 for bad input.
    """
    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    if cases and maze_file:
        raise click.UsageError("Give --cases or --maze, not both.")
    if Case.COSTS in cases and promise != Promise.CHEAPEST:
        raise click.UsageError("The case costs is only tried with --promise cheapest.")
    if assignment_name and (promise or cases or maze_file or rule):
        raise click.UsageError("An assignment sets its own terms: give --assignment alone.")
    assignment = read_assignment(assignment_folder(assignment_name)) if assignment_name else None
    say, decimal_point = _words_of(language)
    try:
        maze = _set_maze(maze_file, rule) if maze_file else None
    except ScenarioFileError:
        maze, promise = load_scenario(str(maze_file), rule), promise or Promise.CHEAPEST
    teachers = filter(None, (maze_file, folder, assignment.folder if assignment else None))
    supplied = assignment.supplied if assignment else {}
    entries, left_out = listing_of(whats, teachers, supplied=supplied)
    _refuse_slips(entries, maze, rule)
    if folder:
        _make(folder)
    if left_out:
        _tell(say(reports.left_out_note(left_out)))

    terms = assignment or Terms(Promise(promise) if promise else None, maze, cases, rule)
    is_class = len(entries) > 1 or bool(entries[0].contents)
    label, news = say(reports.CHECKING), list[str]()
    if is_class:
        job = check_all(entries, terms, lambda _, one: news.append(reports.verdict_line(one, say)))
        findings = run_job(job, label, news)
    else:
        alone = check(entries[0], terms, lambda one: news.append(reports.case_line(one, say)))
        findings = [run_job(alone, label, news)]
    if as_json:
        click.echo(json.dumps([each.to_json(say) for each in findings]))
        for each in findings:
            if each.judgement.fault:
                _tell(f"{each.name}: {say(each.sentence)}")
    elif as_csv:
        write_out(to_csv(findings, decimal_point, say), None)
    else:
        write_out(_table(findings, say) if is_class else reports.report_of(findings[0], say), None)
    if folder and (is_class or assignment):
        for note in save_marks(findings, folder, say, decimal_point):
            _tell(say(note))
    elif folder and findings[0].maze:
        _tell(say(reports.saved_maze_note(save_failing_maze(findings[0], folder))))
    elif is_class and not (as_json or as_csv):
        _tell(say(reports.WHERE_THE_REASONS_ARE))
    return int(any(each.judgement.fault for each in findings))


def _tell(note: str) -> None:
    click.echo(reports.plain(note), err=True)


def _words_of(language: str) -> tuple[Say, str]:
    """Give a function that puts a `Text` into a language, and that language's decimal point."""
    if language == "en":
        return str, "."
    from PySide6.QtCore import QLocale, QTranslator  # no widgets, and no application

    from app.widgets.translation import CONTEXT

    translator = QTranslator()
    translator.load(str(resource(f"{language}.qm")))

    def translate(english: str) -> str:
        return translator.translate(CONTEXT, english) or english

    return lambda text: text.render(translate), QLocale(language).decimalPoint()


def _set_maze(path: Path, rule: MoveRule | None) -> Maze:
    loaded = read_file(path)
    loaded.maze.require_ends()
    for note in loaded.notes:
        click.echo(note, err=True)
    return loaded.maze.with_rule(rule or loaded.maze.rule)


def _refuse_slips(entries: list[HandIn], maze: Maze | None, rule: MoveRule | None) -> None:
    """Refuse an algorithm that is mistyped or cannot run, or names that are all missing.

    A missing name among others is not refused: it gets a row of the table.
    """
    lacking = {Need.EIGHT_MOVES} if rule and rule is not MoveRule.EIGHT else set()
    if rule and rule is not MoveRule.FOUR:
        lacking.add(Need.FOUR_MOVES)
    offers = frozenset(Need) - lacking
    for entry in entries:
        if entry.is_built_in and not entry.contents:
            if entry.algorithm_name in SOLVERS.names:
                check_needs(SOLVERS.choose(entry.spelling), maze.offers if maze else offers)
            else:
                GENERATORS.choose(entry.spelling)
    if all(each.is_missing for each in entries):
        raise click.UsageError(
            f"There is no file, folder or algorithm '{entries[0].name}'. See `labyrinthe list`."
        )


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise cannot_write(folder, cause) from error
    if not os.access(folder, os.W_OK):
        raise click.UsageError(f"Cannot write in {folder}.")


def _table(findings: list[Finding], say: Say) -> str:
    """Lay out the table of a class. Its last column, of verdicts, is not padded."""
    rows = reports.table_of(findings, say)
    headings, *figures = (each[:-1] for each in rows)
    text_columns = 1 if findings[0].mark is not None else 2 + len(cases_among(findings))
    lines = table(headings, figures, text_columns=text_columns, decimals=2).splitlines()
    return "".join(f"{line}  {row[-1]}\n" for line, row in zip(lines, rows, strict=True))
