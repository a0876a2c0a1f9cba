"""The window's side of exporting: the questions, the progress, the clipboard and the printer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from app.canvas.picture import RunPicture
from app.canvas.view import MazeView
from app.editor.document import Document
from app.export import animation, stills, worksheet
from app.export.poster import Poster
from app.shipped import protect_examples
from app.widgets.captions import caption
from app.widgets.controls import Chooser, column, label
from app.widgets.dialogs import Abandoned, ask, ask_file_to_save, run_dialog, wait_for
from app.widgets.forms import OptionsForm, add_row, form_layout
from app.widgets.palette import PAPER
from app.widgets.words import names_among, tr
from app.widgets.worker import as_job
from core.files import save_job
from core.runs import Recipe
from core.text import Text
from core.work import Job


class Exports:
    def __init__(self, window: QWidget, document: Document, views: Sequence[MazeView]) -> None:
        self._window, self._document, self._views = window, document, views

    def _poster(
        self, *, on_paper: bool = False, exploration: bool = True, path: bool = True
    ) -> Poster:
        """What is on screen now, copied so that the window may go on moving."""
        views = self._views
        pictures = [view.picture for view in views]
        style = replace(views[0].item.style, exploration=exploration, path=path, numbers=False)
        runs = [each.playhead.run for each in pictures if isinstance(each, RunPicture)]
        copies = wait_for(
            self._window, Text("Preparing…"), as_job(lambda: [each.copy() for each in pictures])
        )
        captions = names_among([run.choice for run in runs]) if len(runs) > 1 else []
        return Poster(
            copies,
            replace(style, palette=PAPER) if on_paper else style,
            self._document.name,
            captions,
        )

    def _save(self, title: Text, suffix: str, making: Callable[[], Job[bytes]]) -> None:
        path = ask_file_to_save(self._window, title, self._document.stem, suffix)
        wait_for(self._window, Text("Exporting…"), save_job(path, making()))

    def picture(self) -> None:
        names = {"png": Text("PNG image"), "svg": Text("SVG drawing"), "pdf": Text("PDF page")}
        kind, form = Chooser(Text("The kind of file"), names), form_layout()
        add_row(form, Text("Format"), kind)
        exploration = caption(
            QCheckBox(), Text("With the exploration"), Text("Show what was explored")
        )
        path = caption(QCheckBox(), Text("With the path"), Text("Show the path"))
        for box in exploration, path:
            box.setChecked(True)
        ask(self._window, Text("Export a picture"), column(form, exploration, path))
        suffix, shown = kind.key, {"exploration": exploration.isChecked(), "path": path.isChecked()}
        poster = self._poster(on_paper=suffix == "pdf", **shown)
        if suffix != "png":
            poster.check_vector_size()
        self._save(Text("Export a picture"), suffix, lambda: stills.STILLS[suffix](poster))

    def animation(self) -> None:
        form = OptionsForm([animation.SECONDS])
        ask(self._window, Text("Export an animation"), column(form))
        seconds, poster = int(form.values["seconds"]), self._poster()
        self._save(Text("Export an animation"), "gif", lambda: animation.gif(poster, seconds))

    def worksheet(self, recipe: Recipe) -> None:
        title, form = (
            caption(QLineEdit(tr("Mazes")), tip=Text("The heading of each page")),
            form_layout(),
        )
        title.setMaxLength(worksheet.MAX_TITLE)
        add_row(form, Text("Title"), title)
        options = OptionsForm(worksheet.OPTIONS)
        note = label(
            Text("The mazes follow the Generate panel, each with the next seed."),
            "muted",
            wrap=True,
        )
        ask(self._window, Text("Make a worksheet"), column(form, options, note))
        count, per_page, paper = options.values.values()
        sheet = worksheet.Worksheet(recipe, title.text(), int(count), str(per_page), str(paper))
        self._save(Text("Make a worksheet"), "pdf", sheet.pdf)

    def copy(self) -> None:
        poster = self._poster()
        image = wait_for(
            self._window, Text("Exporting…"), as_job(lambda: stills.still_image(poster))
        )
        QGuiApplication.clipboard().setImage(image)

    def print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        poster = self._poster(on_paper=True)
        poster.check_vector_size()
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(poster.title)
        printer.setPageOrientation(stills.page("a4", poster).orientation())
        if not run_dialog(QPrintDialog(printer, self._window)):
            raise Abandoned
        job = stills.on_page(poster, printer)
        if file := printer.outputFileName():  # "Print to file" is an export like any other
            protect_examples(Path(file))
            job = save_job(Path(file), stills.pdf(poster, printer.pageLayout()))
        wait_for(self._window, Text("Printing…"), job)
