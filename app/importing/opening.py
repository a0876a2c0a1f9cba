"""From whatever was opened, dropped or pasted to a maze."""

from functools import partial
from io import BytesIO
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.widgets.dialogs import wait_for
from app.widgets.worker import as_job
from core.formats import Answers, Reading, read_file, read_stream
from core.text import Text


def import_maze(
    parent: QWidget, source: Path | bytes, name: str = "", *, preview: bool = False
) -> Reading:
    """Read a file, or bytes that go by `name`. Raises `Abandoned` if the user cancels."""
    read = partial(_read, source, name, Answers(preview=preview))
    return wait_for(parent, Text("Opening…"), as_job(read))


def _read(source: Path | bytes, name: str, answers: Answers) -> Reading:
    if isinstance(source, Path):
        reading = read_file(source, answers=answers)
    else:
        reading = read_stream(BytesIO(source), name, answers=answers)
    # Cached from here on, so that the first frame does not stop to look for them.
    _ = reading.maze.kinds, reading.maze.exits
    return reading
