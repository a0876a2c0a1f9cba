"""The maze that a command is given: its file, and the options that say how to read it."""

import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.cli.parameters import moves_option, size, together
from core.counting import by_cells
from core.errors import IncompleteMazeError, LabyrintheError
from core.formats import Answers, Cost, LoadedMaze, Question, read_file, read_stream
from core.formats.lines import shown, symbol_for
from core.formats.reader_types import Meaning, chose_the_start
from core.formats.text_reader import TextQuestion
from core.maze import MAX_COST, Maze, Tile
from core.shapes import MoveRule, Position

if TYPE_CHECKING:
    from core.formats.scenario import Scenario

KINDS = {kind.name.lower(): kind for kind in Tile}
MEANINGS = f"{', '.join(KINDS)}, or a cost from 0 to {MAX_COST}"


def position(text: str) -> Position:
    if not (match := re.fullmatch(r"\(?\s*(-?\d{1,9})\s*[,;]\s*(-?\d{1,9})\s*\)?", text)):
        raise ValueError(f"'{text}' is not a position such as 3,5.")
    return int(match[1]), int(match[2])


def meaning(text: str) -> tuple[str, Meaning]:
    written, _, kind = text.rpartition("=")
    meanings = KINDS | {str(cost): Cost(cost) for cost in range(MAX_COST + 1)}
    if kind.lower() not in meanings:
        raise ValueError(f"'{text}' is not a symbol, = and one of {MEANINGS}.")
    if code := re.fullmatch(r"U\+(10[0-9A-F]{4}|[0-9A-F]{4,5})", written):
        written = chr(int(code[1], 16))
    if not (symbol := symbol_for(written.replace("\N{VARIATION SELECTOR-16}", ""))):
        raise ValueError(f"'{written}' is not one character, nor a whole number.")
    return symbol, meanings[kind.lower()]


def line_range(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[-:,]\s*(\d{1,9})\s*", text)
    if not (match and 1 <= int(match[1]) <= int(match[2])):
        raise ValueError(f"'{text}' is not a range of lines such as 3-11.")
    return int(match[1]), int(match[2])


maze_source = together(
    click.argument("file"),
    click.option("--start", type=position, metavar="X,Y", help="The start, from the bottom left."),
    click.option("--exit", "exits", type=position, metavar="X,Y", multiple=True, help="An exit."),
    click.option("--cells", is_flag=True, help="Count cells with thin walls, and not tiles."),
    moves_option,
    click.option(
        "--symbol",
        "symbols",
        type=meaning,
        metavar="C=KIND",
        multiple=True,
        help=f"What a symbol means: {MEANINGS}.",
    ),
    click.option("--costs", is_flag=True, default=None, help="Every number of a grid is a cost."),
    click.option(
        "--wall", type=click.IntRange(0, 1), metavar="0|1", help="The wall, in a matrix of 0 and 1."
    ),
    click.option("--lines", type=line_range, metavar="A-B", help="The lines that hold the maze."),
    click.option("--grid", type=size, metavar="WxH", help="How many square tiles a picture has."),
    click.option("--light-walls", is_flag=True, help="A picture's walls are its lightest colour."),
    click.option(
        "--trace", is_flag=True, help="Trace a picture that has no square grid: one tile a pixel."
    ),
)


def load(**source: Any) -> Maze:
    return load_with_notes(**source).maze


def load_with_notes(
    start: Position | None,
    exits: tuple[Position, ...],
    cells: bool,
    rule: MoveRule | None,
    to_solve: bool = True,
    **options: Any,
) -> LoadedMaze:
    """Read the maze that `maze_source` describes, and say how it was read."""
    loaded = _read(**options)
    maze = loaded.maze.with_rule(rule or loaded.maze.rule)
    maze = by_cells(maze) if cells else maze
    notes = "".join(f" {note}" for note in loaded.notes)  # they may give the cause of an error
    try:
        maze = maze.with_ends(start, exits) if start or exits else maze
        if to_solve:
            maze.require_ends()
    except IncompleteMazeError as error:
        wanted = ["--start X,Y"] * (maze.start is None) + ["--exit X,Y"] * (not len(maze.exits))
        raise click.UsageError(f"{error}{notes} Add {' and '.join(wanted)}.") from error
    except LabyrintheError as error:
        raise click.UsageError(f"{error}{notes}") from error
    for note in loaded.notes:
        if not chose_the_start(note):
            click.echo(note, err=True)
        elif not (start and exits):
            hint = "" if start or exits else _how_to_exchange_ends(maze)
            click.echo(f"{note}{hint}", err=True)
    return replace(loaded, maze=maze)


def _how_to_exchange_ends(maze: Maze) -> str:
    if maze.start is None or len(maze.exits) != 1:
        return ""
    places = *maze.position(int(maze.exits[0])), *maze.position(maze.start)
    return " To exchange them, add --start {},{} --exit {},{}".format(*places)


def load_scenario(file: str, rule: MoveRule | None, **options: Any) -> "Scenario":
    """Read a Moving AI scenario. It sets its own ends and moves, so no option may change them."""
    from core.formats.scenario import read_scenario

    if file == "-":
        raise click.UsageError("A scenario's map lies beside it, so give the name of its file.")
    if rule not in (None, MoveRule.EIGHT):
        raise click.UsageError("A scenario's published costs are for --moves 8.")
    if any(options.values()):
        raise click.UsageError("A scenario takes no option about its ends or how to read it.")
    return read_scenario(file)


def _read(
    file: str, symbols: tuple[tuple[str, Meaning], ...], wall: int | None, **others: Any
) -> LoadedMaze:
    """Read a file. If it is ambiguous, refuse it and name the options that would settle it."""
    if file == "-" and sys.stdin is None:
        raise click.UsageError("Standard input is closed.")
    if len(dict(symbols)) < len(set(symbols)):
        raise click.UsageError("--symbol gives two meanings to one symbol.")
    digits = {} if wall is None else {str(wall): Tile.WALL, str(1 - wall): Tile.FLOOR}
    answers = Answers({**digits, **dict(symbols)}, **others)
    try:
        if file == "-":
            return read_stream(sys.stdin.buffer, "standard input", answers=answers)
        return read_file(Path(file), answers=answers)
    except Question as question:
        raise click.UsageError(f"{question}{_advice(question)}") from question


def _advice(question: Question) -> str:
    """Name the options that would answer the question, if any are known."""
    if not (answers := question.suggestion()):
        of_picture = " If it is all square tiles, count them for --grid. Or open it in the window."
        return "" if isinstance(question, TextQuestion) else of_picture
    symbols, options, hint = dict(answers.symbols), ["--costs"] * bool(answers.costs), ""
    if {symbols.get("0"), symbols.get("1")} == {Tile.WALL, Tile.FLOOR}:
        options.append(f"--wall {int(symbols['1'] is Tile.WALL)}")
        hint = " Say which with --wall 0 or --wall 1." * (len(symbols) == 2)
        del symbols["0"], symbols["1"]
    for symbol, meant in symbols.items():
        word = meant.name.lower() if isinstance(meant, Tile) else meant.value
        options.append(f"--symbol {_quoted(f'{shown(symbol)}={word}')}")
        if meant is Tile.FLOOR and symbol != " ":
            hint = " A number in place of “floor” gives a symbol that cost."
    if answers.lines:
        options.append("--lines {}-{}".format(*answers.lines))
    if answers.grid:
        options.append("--grid {}x{}".format(*answers.grid))
    options += ["--trace"] * answers.trace + ["--light-walls"] * answers.light_walls
    return f"{hint} For the best guess, add {' '.join(options)}"


def _quoted(argument: str) -> str:
    """Quote an argument, with double quotes where they will do: Windows knows no others."""
    if re.search(r'[$`"\\!]', argument):
        return shlex.quote(argument)
    return argument if re.fullmatch(r"\w+=\w+", argument) else f'"{argument}"'
