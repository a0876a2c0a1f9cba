"""New, open, paste and save. Nothing here loses unsaved work without asking."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QAbstractButton, QMessageBox, QWidget

from app.canvas.picture import Picture
from app.editor.document import Origin
from app.shipped import is_example
from app.watch.director import Director
from app.widgets.controls import Chooser
from app.widgets.dialogs import (
    Abandoned,
    ask,
    ask_file_to_open,
    ask_file_to_save,
    message_box,
    run_dialog,
    wait_for,
)
from app.widgets.forms import SizeField, add_row, form_layout
from app.widgets.settings import remember_file
from app.widgets.words import tr
from app.widgets.worker import as_job
from core.errors import AmbiguousWallsError, FormatError
from core.files import save_job
from core.formats import Reading, read_file, read_stream, read_text, write_maze, write_solution
from core.maze import MAX_SIDE, Maze
from core.text import Text

_Button = QMessageBox.StandardButton


class Files:
    def __init__(self, window: QWidget, director: Director) -> None:
        self._window, self._director, self._document = window, director, director.document

    def settle_unsaved_work(self) -> None:
        """Returns once the maze is saved, or the user has given it up."""
        if self._document.hides_a_drawing:
            self._confirm_losing_drawing()
        if not self._document.is_modified:
            return
        question = tr("{name} has changes that are not saved. Save them?", name=self._document.name)
        box = message_box(self._window, question, QMessageBox.Icon.Question)
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        box.setDefaultButton(_Button.Save)
        answer = run_dialog(box)
        if answer == _Button.Save:
            self.save()
        elif answer != _Button.Discard:
            raise Abandoned

    def _confirm_losing_drawing(self) -> None:
        question = tr(
            "A maze that you drew on was replaced before it was saved. Undo brings it back. "
            "Discard it?"
        )
        box = message_box(self._window, question, QMessageBox.Icon.Warning)
        box.setStandardButtons(_Button.Discard | _Button.Cancel)
        box.setDefaultButton(_Button.Cancel)
        if run_dialog(box) != _Button.Discard:
            raise Abandoned

    def new(self) -> None:
        size, form = SizeField(15, 10, highest=MAX_SIDE), form_layout()
        units = {"cells": Text("cells, with thin walls"), "tiles": Text("tiles, with block walls")}
        unit = Chooser(Text("What the size counts"), units)
        add_row(form, Text("Size"), size)
        add_row(form, Text("Counted in"), unit)
        ask(self._window, Text("New maze"), form)
        in_cells = unit.key == "cells"
        width, height = (2 * side + 1 if in_cells else side for side in size.value)
        maze = Maze.blank(width, height)
        if maze.floor_count > 1:
            maze = maze.with_ends((1, height - 2), [(width - 2, 1)])
        self.settle_unsaved_work()
        self._document.load(Picture(maze, cellular=in_cells), Origin())

    def open(self, path: Path | None = None) -> None:
        path = path or ask_file_to_open(self._window)
        self._take(partial(read_file, path), path)
        remember_file(path)

    def open_bytes(self, data: bytes, name: str) -> None:
        self._take(lambda wall: read_stream(io.BytesIO(data), name, wall), None)

    def opener_for(self, data: QMimeData) -> Callable[[], None] | None:
        """How to open what was dropped or pasted. It holds a copy, so it can be called later."""
        name = tr("The pasted maze")
        if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            return partial(self.open, Path(paths[0]))
        if data.hasText():
            return partial(self._take, partial(read_text, data.text(), name), None)
        if data.hasImage():
            buffer = QBuffer()
            QImageWriter(buffer, b"png").write(QImage(data.imageData()))
            return partial(self.open_bytes, bytes(buffer.data().data()), name)
        return None

    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if not (opener := data and self.opener_for(data)):
            raise FormatError(Text("The clipboard holds no text, picture or file."))
        opener()

    def _take(self, read: Callable[[int | None], Reading], path: Path | None) -> None:
        """The old maze is only given up once the new one has been read."""

        def read_and_survey(wall: int | None) -> Reading:
            reading = read(wall)
            # Cached from here on, so that the first frame does not stop to look for them.
            _ = reading.maze.is_cellular, reading.maze.kinds, reading.maze.exits
            return reading

        try:
            reading = wait_for(
                self._window, Text("Opening…"), as_job(partial(read_and_survey, None))
            )
        except AmbiguousWallsError as error:
            wall = self._ask_which_is_wall(error)
            reading = wait_for(
                self._window, Text("Opening…"), as_job(partial(read_and_survey, wall))
            )
        was_modified = self._document.is_modified
        self.settle_unsaved_work()
        if (
            path
            and was_modified
            and self._document.origin.path == path
            and not self._document.is_modified
        ):
            return  # just saved over the very file that was read
        rewritable = reading.rewritable and path is not None and not is_example(path)
        picture = Picture(reading.maze, reading.maze.is_cellular)
        self._document.load(picture, Origin(path, rewritable, reading.notes))

    def _ask_which_is_wall(self, error: AmbiguousWallsError) -> int:
        box = message_box(self._window, tr(error.text), QMessageBox.Icon.Question)
        role = QMessageBox.ButtonRole.AcceptRole
        digits: list[QAbstractButton] = [
            box.addButton(tr("{digit} is the wall", digit=digit), role) for digit in (0, 1)
        ]
        box.addButton(_Button.Cancel)
        run_dialog(box)
        if box.clickedButton() not in digits:
            raise Abandoned
        return digits.index(box.clickedButton())

    def save(self) -> None:
        origin = self._document.origin
        if origin.path and origin.rewritable:
            self.write(origin.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        origin, stem = self._document.origin, self._document.stem
        if origin.path and not origin.rewritable:
            stem = tr("{name}-copy", name=stem)
        self.write(ask_file_to_save(self._window, Text("Save the maze"), stem, "txt"))

    def write(self, path: Path) -> None:
        maze = self._document.maze
        wait_for(
            self._window,
            Text("Saving…"),
            save_job(path, as_job(lambda: write_maze(maze).encode())),
        )
        self._document.mark_saved(maze, path)
        remember_file(path)

    def save_solution(self, style: str) -> None:
        maze, outcome = self._document.maze, self._director.solution
        assert outcome is not None
        stem = tr("{name}-solution", name=self._document.stem)
        path = ask_file_to_save(self._window, Text("Save the solution"), stem, "txt")
        text = as_job(lambda: write_solution(maze, outcome.path, style).encode())
        wait_for(self._window, Text("Saving…"), save_job(path, text))
        if self._document.origin.path == path:  # Save would now drop the solution
            self._document.origin = Origin(path)
        remember_file(path)
