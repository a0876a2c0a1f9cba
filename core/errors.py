"""Errors that a user can cause. Each names its cause, and its place when it has one."""

from typing import LiteralString

from core.text import Text


class LabyrintheError(Exception):
    """The base of them all: `text` is the whole message, ready to show.

    Give it a `Text`, or the literal template and the fields of one.
    """

    exit_status = 2  # bad input

    def __init__(self, message: Text | LiteralString, /, **fields: object) -> None:
        self.text = message if isinstance(message, Text) else Text(message, **fields)
        super().__init__(self.text)


class FormatError(LabyrintheError):
    """Content that is not a maze in any known format."""


class SizeError(LabyrintheError):
    """A size that is impossible, or past a stated limit."""


class OptionError(LabyrintheError):
    """An unknown algorithm or option, or a value that it cannot take."""


class IncompleteMazeError(LabyrintheError):
    """A maze that cannot be solved until it has a start and an exit."""


class FileError(LabyrintheError):
    """A file that cannot be read or written."""


class NoCellsError(LabyrintheError):
    """A maze of tiles that would lose something if it were converted to cells."""
