"""`labyrinthe [FILE]`."""

import gc
import os
from pathlib import Path

import click

from app.cli import parameters
from core.catalogue import SOLVERS
from core.shapes import MoveRule


@click.command("window")
@click.argument("file", required=False)
@parameters.algorithm_option(None, "A solver to have ready at step 0")
@parameters.moves_option
def command(file: str | None, algorithm: str | None, rule: MoveRule | None) -> int:
    """Open the window, on FILE if it is given. This is the default command."""
    choice = SOLVERS.choose(algorithm) if algorithm else None
    if file and file != "-" and not os.path.lexists(file):
        raise click.UsageError(f"There is no file or command '{file}'. See `labyrinthe --help`.")
    if rule and not file:
        raise click.UsageError("--moves is for the maze in a FILE.")
    gc.disable()  # start-up makes no garbage worth looking for; the window turns it back on
    from app.window.launch import launch

    return launch(Path(file) if file else None, choice, rule)
