"""The window's commands that print, export and copy what is on screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from app.bundled_files import protect_examples
from app.canvas.picture import Picture, Style
from app.canvas.view import MazeView
from app.files.export import animation, image_files, pages
from app.files.export.pages import Printout
from app.files.export.picture_grid import PictureGrid
from app.files.export.print_dialog import PRINT, PrintDialog, PrintSource
from app.pages.editor.document import Document
from app.widgets.controls import column
from app.widgets.dialogs import ask, ask_file_to_save, run_or_abandon, wait_for
from app.widgets.forms import OptionsForm
from app.widgets.worker import as_job
from core.files import save_job
from core.formats.graphml import graphml
from core.runs import Recipe
from core.text import Text
from core.work import Job

# What Windows calls a printer that asks for a file by itself. It is no path.
WINDOWS_FILE_PORT = "FILE:"


class Exports:
    def __init__(self, window: QWidget, document: Document, views: Sequence[MazeView]) -> None:
        self._window, self._document, self._views = window, document, views

    @property
    def _style(self) -> Style:
        """The view's style, without its numbers, axes, background and overlays."""
        style = self._views[0].item.style
        return replace(style, numbers=False, axes=False, background=None, overlays=())

    def _pictures(self) -> list[Picture]:
        """Copy the pictures on screen, so that the window may go on moving."""
        pictures = [view.picture for view in self._views]
        copying = as_job(lambda: [each.copy() for each in pictures])
        return wait_for(self._window, Text("Preparing…"), copying)

    def _picture_grid(self) -> PictureGrid:
        return PictureGrid.captioned(self._pictures(), self._style, self._document.name)

    def _save(self, title: Text, suffix: str, making: Job[bytes]) -> None:
        path = ask_file_to_save(self._window, title, self._document.stem, suffix)
        wait_for(self._window, Text("Exporting…"), save_job(path, making))

    def print_or_save(self, content: str, recipe: Callable[[], Recipe]) -> None:
        """Open the print dialog on one of its contents, then do what was chosen in it."""
        source = PrintSource(self._pictures(), self._style, self._document.name, recipe)
        dialog = PrintDialog(self._window, source, content)
        answer = run_or_abandon(dialog)
        job = source.job(dialog.form.settings)
        kind, document, _ = wait_for(self._window, Text("Preparing…"), job)
        if isinstance(document, Printout):
            if answer == PRINT:
                self._print(document)
                return
            making = document.pdf()
        elif kind == "graphml" and source.maze:
            making = graphml(source.maze)
        else:
            making = image_files.svg(document) if kind == "svg" else image_files.png(document)
        self._save(Text("Export a picture"), kind, making)

    def animation(self) -> None:
        form = OptionsForm([animation.SECONDS])
        ask(self._window, Text("Export an animation"), column(form))
        seconds = int(form.values["seconds"])
        self._save(Text("Export an animation"), "gif", animation.gif(self._picture_grid(), seconds))

    def copy(self) -> None:
        drawing = as_job(partial(image_files.still_image, self._picture_grid()))
        QGuiApplication.clipboard().setImage(wait_for(self._window, Text("Exporting…"), drawing))

    def _print(self, printout: Printout) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(printout.title)
        printer.setPageLayout(printout.layout)
        run_or_abandon(QPrintDialog(printer, self._window))
        if (file := printer.outputFileName()) not in ("", WINDOWS_FILE_PORT):
            protect_examples(Path(file))  # "Print to file" is an export like any other
            making = printout.pdf(printer.pageLayout())
            wait_for(self._window, Text("Printing…"), save_job(Path(file), making))
        else:
            area = QRect(0, 0, printer.width(), printer.height())
            pages.send(wait_for(self._window, Text("Printing…"), printout.recorded(area)), printer)
