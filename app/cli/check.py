"""`labyrinthe check`."""

import json
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import click

from app.cli import parameters
from app.cli.terminal import deliver, table, watch
from core.catalogue import GENERATORS, SOLVERS
from core.checking import Finding, HandIn, check_all, listing_of, to_csv
from core.files import cannot_write, save_text
from core.formats import read_file, write_maze
from core.maze import Maze
from core.referee import Promise
from core.shapes import MoveRule

LARGEST_PRINTED = 41 * 41  # tiles
NAMES_SHOWN = 8


@click.command("check")
@click.argument("whats", metavar="WHAT...", nargs=-1, required=True)
@click.option(
    "--promise",
    type=click.Choice([each.value for each in Promise], case_sensitive=False),
    help="What it is held to. Each kind of WHAT has its default.",
)
@click.option(
    "--maze", "maze_file", type=Path, metavar="FILE", help="Try this maze alone, as it is."
)
@parameters.moves_option
@parameters.json_flag
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@click.option(
    "--output", "-o", "folder", type=Path, metavar="FOLDER", help="Save each failing maze here."
)
def command(
    whats: tuple[str, ...],
    promise: str | None,
    maze_file: Path | None,
    rule: MoveRule | None,
    as_json: bool,
    as_csv: bool,
    folder: Path | None,
) -> int:
    """Look for a small maze on which WHAT is wrong.

    WHAT is a program, a built-in algorithm, a solution file, or a folder of programs and
    solutions. Programs are run. Exit status: 0 for no fault, 1 for a fault, 2 for bad input.
    """
    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    maze = _set_maze(maze_file) if maze_file else None
    maze = maze.with_rule(rule) if maze and rule else maze
    entries, left_out = listing_of(whats, maze_file)
    _refuse_slips(entries)
    if folder:
        _make(folder)
    if left_out:
        more = ", …" if len(left_out) > NAMES_SHOWN else ""
        names = ", ".join(left_out[:NAMES_SHOWN])
        click.echo(_plain(f"Left out ({len(left_out)}): {names}{more}"), err=True)

    checking = check_all(entries, Promise(promise) if promise else None, maze, rule)
    findings = watch(checking, "Checking")
    saved = [_save(each, folder) for each in findings if each.maze] if folder else []
    if as_json:
        click.echo(json.dumps([each.to_json() for each in findings]))
        for each in findings:
            if each.judgement.fault:
                click.echo(_plain(f"{each.name}: {each.sentence}"), err=True)
    elif as_csv:
        deliver(to_csv(findings), None)
    else:
        deliver(_report(findings[0]) if len(findings) == 1 else _table(findings), None)
    for path in saved:
        click.echo(_plain(f"Saved {path}"), err=True)
    return int(any(each.judgement.fault for each in findings))


def _set_maze(path: Path) -> Maze:
    reading = read_file(path)
    reading.maze.require_ends()
    for note in reading.notes:
        click.echo(note, err=True)
    return reading.maze


def _refuse_slips(entries: list[HandIn]) -> None:
    """A slip in typing is bad input. Among others, though, a missing file is only a row."""
    for entry in entries:
        if entry.is_built_in:
            (SOLVERS if entry.algorithm_name in SOLVERS.names else GENERATORS).choose(
                entry.spelling
            )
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


def _save(finding: Finding, folder: Path) -> Path:
    """Under a name of its own: no other file is ever replaced."""
    assert finding.maze is not None
    text = write_maze(finding.maze)
    # A hand-in's folder or file often begins with its author's name.
    parts = Path(re.sub(r"(?i)\.(py|txt)$", "", finding.name)).parts[-2:]
    words = re.findall(r"\w+", " ".join(each[:30] for each in parts))
    stem = "-".join([*words, str(finding.judgement.fault)])
    for number in count(1):
        path = folder / (f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt")
        if not os.path.lexists(path):
            save_text(path, text)
            break
        with suppress(OSError):
            if path.is_file() and path.read_bytes() == text.encode():
                break
    return path


def _report(finding: Finding) -> str:
    judgement, maze = finding.judgement, finding.maze
    name = f"{finding.name} ({finding.promise})" if finding.promise else finding.name
    if not judgement.fault:
        cost = "" if judgement.cost is None else f" Cost: {round(judgement.cost, 2)}."
        return f"{_plain(name)}: {finding.verdict}.{cost}\n"
    lines = [f"{name}: {finding.verdict}.", str(finding.sentence)]
    report = "".join(f"{_plain(line)}\n" for line in lines)
    if maze and len(maze.tiles) > LARGEST_PRINTED:
        return f"{report}The maze has {maze.shape.size_text}. Add -o FOLDER to save it.\n"
    return f"{report}\n{write_maze(maze)}" if maze else report


def _table(findings: list[Finding]) -> str:
    rows = [
        (
            _plain(each.name),
            each.promise,
            each.verdict,
            each.judgement.cost,
            each.judgement.best,
        )
        for each in findings
    ]
    faulty = [
        f"{_plain(f'{each.name}: {each.sentence}')}\n" for each in findings if each.judgement.fault
    ]
    grid = table(("Name", "Promise", "Verdict", "Cost", "Best"), rows, text_columns=3, decimals=2)
    return "".join([grid, "\n" * bool(faulty), *faulty])


def _plain(text: str) -> str:
    """A file's name or a program's message must not drive the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
