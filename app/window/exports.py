"""The window's side of exporting: the questions, the progress, the clipboard and the printer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from app.bundled_files import protect_examples
from app.canvas.picture import Style
from app.canvas.view import MazeView
from app.editor.document import Document
from app.export import animation, image_files, pages, worksheet
from app.export.forms import PaperForm, PictureForm, tick_box
from app.export.poster import Poster, shown_maze
from app.widgets.controls import column, label
from app.widgets.dialogs import Abandoned, ask, ask_file_to_save, run_dialog, wait_for
from app.widgets.forms import OptionsForm
from app.widgets.palette import PAPER
from app.widgets.translation import tr
from app.widgets.worker import as_job
from core.files import save_job
from core.formats.graphml import graphml
from core.maze import Maze
from core.runs import Recipe
from core.text import Text
from core.work import Job

# What Windows calls a printer that asks for a file by itself. It is no path.
WINDOWS_FILE_PORT = "FILE:"


class _Wish(NamedTuple):
    kind: str
    style: Style
    heading: str
    maze: Maze | None  # if the screen shows one, and only one
    is_puzzle: bool


class Exports:
    def __init__(self, window: QWidget, document: Document, views: Sequence[MazeView]) -> None:
        self._window, self._document, self._views = window, document, views

    @property
    def _style(self) -> Style:
        """The screen's, without what only helps there."""
        return replace(self._views[0].item.style, numbers=False, axes=False, overlays=())

    def _poster(self, style: Style) -> Poster:
        """What is on screen now, copied so that the window may go on moving."""
        pictures = [view.picture for view in self._views]
        copies = wait_for(
            self._window, Text("Preparing…"), as_job(lambda: [each.copy() for each in pictures])
        )
        return Poster.captioned(copies, style, self._document.name)

    def _save(self, title: Text, suffix: str, making: Callable[[], Job[bytes]]) -> None:
        path = ask_file_to_save(self._window, title, self._document.stem, suffix)
        wait_for(self._window, Text("Exporting…"), save_job(path, making()))

    def _ask_how(self, title: Text, *, for_printer: bool = False) -> _Wish:
        maze = shown_maze([view.picture for view in self._views])
        has_ends = bool(maze and maze.start is not None and len(maze.exits))
        form = PictureForm(is_one_maze=bool(maze), has_ends=has_ends, for_printer=for_printer)
        ask(self._window, title, column(form))
        kind, style = form.kind.key, self._style
        style = replace(style, exploration=form.exploration.isChecked(), path=form.path.isChecked())
        style = replace(style, openings=kind != "png")
        if kind == "pdf":
            style = form.paper.applied_to(replace(style, palette=PAPER))
        return _Wish(kind, style, form.paper.title.text(), maze, form.is_puzzle)

    def _pages(self, wish: _Wish) -> list[pages.Page]:
        if wish.is_puzzle and wish.maze:
            answer = wait_for(self._window, Text("Preparing…"), pages.answer_to(wish.maze))
            return pages.puzzle(answer, wish.style, wish.heading, self._document.name)
        return [pages.Page(self._poster(wish.style), wish.heading)]

    def picture(self) -> None:
        title = Text("Export a picture")
        wish = self._ask_how(title)
        if wish.kind == "graphml" and wish.maze:
            making = partial(graphml, wish.maze)
        elif wish.kind == "pdf":
            making = partial(pages.pdf, self._pages(wish))
        elif wish.kind == "svg":
            poster = self._poster(wish.style)
            poster.check_vector_size()
            making = partial(image_files.svg, poster)
        else:
            making = partial(image_files.png, self._poster(wish.style))
        self._save(title, wish.kind, making)

    def animation(self) -> None:
        form = OptionsForm([animation.SECONDS])
        ask(self._window, Text("Export an animation"), column(form))
        seconds, poster = int(form.values["seconds"]), self._poster(self._style)
        self._save(Text("Export an animation"), "gif", lambda: animation.gif(poster, seconds))

    def worksheet(self, recipe: Recipe) -> None:
        paper, options = PaperForm(tr("Mazes")), OptionsForm(worksheet.OPTIONS)
        rising = tick_box(
            Text("Rising in difficulty"),
            Text("The mazes grow, up to the size in the Generate panel"),
            checked=False,
        )
        note = label(
            Text("The mazes follow the Generate panel, each with the next seed."),
            "muted",
            wrap=True,
        )
        ask(self._window, Text("Make a worksheet"), column(paper, options, rising, note))
        count, per_page, size = options.values.values()
        sheet = worksheet.Worksheet(
            recipe,
            paper.title.text(),
            int(count),
            str(per_page),
            str(size),
            rising.isChecked(),
            paper.applied_to(pages.PUZZLE),
        )
        self._save(Text("Make a worksheet"), "pdf", sheet.pdf)

    def copy(self) -> None:
        poster = self._poster(self._style)
        image = wait_for(
            self._window, Text("Exporting…"), as_job(lambda: image_files.still_image(poster))
        )
        QGuiApplication.clipboard().setImage(image)

    def print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        sheets = self._pages(self._ask_how(Text("Print"), for_printer=True))
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(sheets[0].poster.title)
        printer.setPageOrientation(image_files.page("a4", sheets[0].poster).orientation())
        if not run_dialog(QPrintDialog(printer, self._window)):
            raise Abandoned
        if (file := printer.outputFileName()) not in ("", WINDOWS_FILE_PORT):
            protect_examples(Path(file))  # "Print to file" is an export like any other
            making = pages.pdf(sheets, printer.pageLayout())
            wait_for(self._window, Text("Printing…"), save_job(Path(file), making))
        else:
            area = QRect(0, 0, printer.width(), printer.height())
            pages.send(
                wait_for(self._window, Text("Printing…"), pages.recorded(sheets, area)), printer
            )
