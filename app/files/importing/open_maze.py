"""Turn whatever was opened, dropped or pasted into a maze, with a preview if it needs one."""

from functools import partial
from io import BytesIO
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.widgets.dialogs import wait_for
from app.widgets.worker import as_job
from core.formats import Answers, LoadedMaze, Question, read_file, read_stream
from core.formats.text_reader import TextQuestion
from core.text import Text


def import_maze(
    parent: QWidget, source: Path | bytes, name: str = "", *, preview: bool = False
) -> LoadedMaze:
    """Read a file, or bytes that go by `name`. Raises `Abandoned` if the user cancels."""
    read = partial(_read, source, name, Answers(preview=preview))
    title = source.name if isinstance(source, Path) else name
    try:
        return wait_for(parent, Text("Opening…"), as_job(read))
    except TextQuestion as question:
        from app.files.importing.text_preview import TextPreview

        return TextPreview(parent, title, question).load()
    except Question as question:  # about a picture: importing its class would load Pillow
        from app.files.importing.picture_preview import PicturePreview

        return PicturePreview(parent, title, question).load()


def _read(source: Path | bytes, name: str, answers: Answers) -> LoadedMaze:
    if isinstance(source, Path):
        loaded = read_file(source, answers=answers)
    else:
        loaded = read_stream(BytesIO(source), name, answers=answers)
    # Cached from here on, so that the first frame does not stop to look for them.
    _ = loaded.maze.kinds, loaded.maze.exits
    return loaded
