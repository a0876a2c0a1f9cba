"""The maze that a command is given: its file, and the options that say how to read it."""

import re
import sys
from pathlib import Path

import click

from app.cli.parameters import together
from core.errors import AmbiguousWallsError, IncompleteMazeError, LabyrintheError
from core.maze import Maze, Position


def position(text: str) -> Position:
    if not (match := re.fullmatch(r"\(?\s*(-?\d{1,9})\s*[,;]\s*(-?\d{1,9})\s*\)?", text)):
        raise ValueError(f"'{text}' is not a position such as 3,5.")
    return int(match[1]), int(match[2])


wall_option = click.option(
    "--wall", type=click.IntRange(0, 1), metavar="0|1", help="The wall, in a matrix of 0 and 1."
)
maze_source = together(
    click.argument("file"),
    click.option("--start", type=position, metavar="X,Y", help="The start, from the bottom left."),
    click.option("--exit", "exits", type=position, metavar="X,Y", multiple=True, help="An exit."),
    wall_option,
)


def load(
    file: str,
    start: Position | None,
    exits: tuple[Position, ...],
    wall: int | None,
    *,
    to_solve: bool = True,
) -> Maze:
    """Read the maze that `maze_source` describes, and say how it was read."""
    from core.formats import read_file, read_stream

    if file == "-" and sys.stdin is None:
        raise click.UsageError("Standard input is closed.")
    try:
        if file == "-":
            reading = read_stream(sys.stdin.buffer, "standard input", wall)
        else:
            reading = read_file(Path(file), wall)
    except AmbiguousWallsError as error:
        raise click.UsageError(f"{error} Add --wall 0 or --wall 1.") from error
    try:
        maze = reading.maze.with_ends(start, exits) if start or exits else reading.maze
    except LabyrintheError as error:  # the cause may be in how the file was read
        raise click.UsageError(" ".join(map(str, (error, *reading.notes)))) from error
    if to_solve:
        try:
            maze.require_ends()
        except IncompleteMazeError as error:
            wanted = ["--start X,Y"] * (maze.start is None) + ["--exit X,Y"] * (not len(maze.exits))
            raise click.UsageError(f"{error} Add {' and '.join(wanted)}.") from error
    for note in reading.notes:
        click.echo(note, err=True)
    return maze
