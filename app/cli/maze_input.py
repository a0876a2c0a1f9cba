"""The maze that a command is given: its file, and the options that say how to read it."""

from __future__ import annotations

import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.cli.parameters import moves_option, together
from core.counting import by_cells
from core.errors import IncompleteMazeError, LabyrintheError
from core.maze import Maze, Tile
from core.shapes import MoveRule, Position

if TYPE_CHECKING:
    from core.formats import Reading
    from core.formats.text_guess import TextGuess

KINDS = {kind.name.lower(): kind for kind in Tile}


def position(text: str) -> Position:
    if not (match := re.fullmatch(r"\(?\s*(-?\d{1,9})\s*[,;]\s*(-?\d{1,9})\s*\)?", text)):
        raise ValueError(f"'{text}' is not a position such as 3,5.")
    return int(match[1]), int(match[2])


def meaning(text: str) -> tuple[str, Tile]:
    from core.formats.lines import symbol_for

    written, _, kind = text.rpartition("=")
    if kind.lower() not in KINDS:
        raise ValueError(f"'{text}' is not a symbol, = and one of {', '.join(KINDS)}.")
    if code := re.fullmatch(r"U\+(10[0-9A-F]{4}|[0-9A-F]{4,5})", written):
        written = chr(int(code[1], 16))
    if not (symbol := symbol_for(written.replace("\N{VARIATION SELECTOR-16}", ""))):
        raise ValueError(f"'{written}' is not one character, nor a whole number.")
    return symbol, KINDS[kind.lower()]


def line_range(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[-:,]\s*(\d{1,9})\s*", text)
    if not (match and 1 <= int(match[1]) <= int(match[2])):
        raise ValueError(f"'{text}' is not a range of lines such as 3-11.")
    return int(match[1]), int(match[2])


reading_options = together(
    click.option(
        "--symbol",
        "symbols",
        type=meaning,
        metavar="C=KIND",
        multiple=True,
        help=f"What a symbol means: {', '.join(KINDS)}.",
    ),
    click.option(
        "--wall", type=click.IntRange(0, 1), metavar="0|1", help="The wall, in a matrix of 0 and 1."
    ),
    click.option("--lines", type=line_range, metavar="A-B", help="The lines that hold the maze."),
    click.option(
        "--trace", is_flag=True, help="Trace a picture that has no square grid: one tile a pixel."
    ),
)
maze_source = together(
    click.argument("file"),
    click.option("--start", type=position, metavar="X,Y", help="The start, from the bottom left."),
    click.option("--exit", "exits", type=position, metavar="X,Y", multiple=True, help="An exit."),
    click.option("--cells", is_flag=True, help="Count cells with thin walls, and not tiles."),
    moves_option,
    reading_options,
)


def load(*arguments: Any, **options: Any) -> Maze:
    return load_reading(*arguments, **options).maze


def load_reading(
    file: str,
    start: Position | None = None,
    exits: tuple[Position, ...] = (),
    cells: bool = False,
    *,
    rule: MoveRule | None = None,
    to_solve: bool = True,
    **options: Any,
) -> Reading:
    """Read the maze that `maze_source` describes, and say how it was read."""
    reading = read(file, **options)
    maze = reading.maze.with_rule(rule or reading.maze.rule)
    maze = by_cells(maze) if cells else maze
    try:
        maze = maze.with_ends(start, exits) if start or exits else maze
    except LabyrintheError as error:  # the cause may be in how the file was read
        raise click.UsageError(" ".join(map(str, (error, *reading.notes)))) from error
    if to_solve:
        try:
            maze.require_ends()
        except IncompleteMazeError as error:
            wanted = ["--start X,Y"] * (maze.start is None) + ["--exit X,Y"] * (not len(maze.exits))
            notes = "".join(f" {note}" for note in reading.notes)
            raise click.UsageError(f"{error}{notes} Add {' and '.join(wanted)}.") from error
    for note in reading.notes:
        click.echo(note, err=True)
    return replace(reading, maze=maze)


def read(
    file: str,
    symbols: tuple[tuple[str, Tile], ...] = (),
    wall: int | None = None,
    lines: tuple[int, int] | None = None,
    trace: bool = False,
) -> Reading:
    """A file with its `reading_options`. A question ends with the options that would answer it."""
    from core.formats import Answers, Question, read_file, read_stream
    from core.formats.text_guess import TextQuestion

    if file == "-" and sys.stdin is None:
        raise click.UsageError("Standard input is closed.")
    if len(dict(symbols)) < len(set(symbols)):
        raise click.UsageError("--symbol gives two meanings to one symbol.")
    answers = Answers(dict(symbols), lines, trace)
    try:
        if file == "-":
            return read_stream(sys.stdin.buffer, "standard input", wall, answers=answers)
        return read_file(Path(file), wall, answers=answers)
    except TextQuestion as question:
        raise click.UsageError(f"{question}{_advice(question.draft)}") from question
    except Question as question:
        raise click.UsageError(f"{question} Add --trace, or open it in the window.") from question


def _advice(draft: TextGuess) -> str:
    from core.formats.lines import shown

    guesses = {shown(each.character): each.kind for each in draft.symbols if each.is_guess}
    options = [f"--symbol {_quoted(f'{s}={kind.name.lower()}')}" for s, kind in guesses.items()]
    either = ""
    if guesses.keys() == {"0", "1"} and set(guesses.values()) == {Tile.WALL, Tile.FLOOR}:
        options = [f"--wall {int(guesses['1'] is Tile.WALL)}"]
        either = " Say which with --wall 0 or --wall 1."
    if draft.span_is_guess and draft.span:
        options.append("--lines {}-{}".format(*draft.span))
    return f"{either} For the best guess, add {' '.join(options)}" if options else ""


def _quoted(argument: str) -> str:
    """Double quotes where they will do, since Windows knows no others."""
    if re.search(r'[$`"\\!]', argument):
        return shlex.quote(argument)
    return argument if re.fullmatch(r"\w+=\w+", argument) else f'"{argument}"'
