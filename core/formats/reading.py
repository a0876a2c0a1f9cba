"""What every reader returns."""

from dataclasses import dataclass

from core.maze import Maze
from core.text import Text


@dataclass(frozen=True)
class Reading:
    """A maze, with the choices that were made in reading it."""

    maze: Maze
    notes: tuple[Text, ...] = ()
    # Whether it is in the native format, and saving over it would drop nothing.
    rewritable: bool = False
