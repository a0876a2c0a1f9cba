"""Help: the keys, and a short page on each algorithm."""

from collections.abc import Iterable
from html import escape

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QListWidget, QMessageBox, QTextBrowser, QWidget

from app import __version__
from app.widgets.captions import caption, plain_name
from app.widgets.controls import row
from app.widgets.dialogs import message_box, run_dialog
from app.widgets.translation import tr, translate
from core.algorithms import Algorithm
from core.catalogue import GENERATORS, SOLVERS
from core.text import Text

_POINTER = (
    (Text("Wheel"), Text("Zoom at the pointer")),
    (Text("Trackpad"), Text("Pinch to zoom, and scroll with two fingers to pan")),
    (
        Text("Drag"),
        Text("Move the view or an end, or draw. The middle button always moves the view."),
    ),
    (Text("Right button"), Text("Run to a place, or erase with a tool")),
)


def _table(rows: Iterable[tuple[str, str]]) -> str:
    cells = (f"<tr><td><b>{escape(key)}</b></td><td>{escape(text)}</td></tr>" for key, text in rows)
    return f"<table cellpadding=3>{''.join(cells)}</table>"


def keys_page(actions: Iterable[QAction]) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    keys = [
        (action.shortcut().toString(native), plain_name(action.text()))
        for action in actions
        if not action.shortcut().isEmpty()
    ]
    return f"<h2>{escape(tr('Keys'))}</h2>" + _table(
        [*((tr(a), tr(b)) for a, b in _POINTER), *keys]
    )


def algorithm_page(algorithm: Algorithm) -> str:
    def text(english: str) -> str:
        return escape(translate(english))

    lines = "".join(
        f"<div style='margin-left: {18 * line.depth}px'>{text(line.code)}</div>"
        for line in algorithm.script
    )
    page = (
        f"<h2>{text(algorithm.title)}</h2><p>{text(algorithm.summary)}</p>"
        f"<p><b>{text(algorithm.guarantee.value)}</b></p>"
        f"<h3>{escape(tr('How it works'))}</h3>{lines}"
    )
    if algorithm.options:
        options = ((translate(each.label), translate(each.help)) for each in algorithm.options)
        page += f"<h3>{escape(tr('Options'))}</h3>{_table(options)}"
    spelling = f"<code>--algorithm {algorithm.name}</code>"
    return f"{page}<p>{escape(tr('On the command line:'))} {spelling}</p>"


class HelpDialog(QDialog):
    def __init__(
        self, parent: QWidget, actions: Iterable[QAction], first: Algorithm | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Help"))
        algorithms = [*GENERATORS, *SOLVERS]
        self._pages = [keys_page(actions), *map(algorithm_page, algorithms)]
        self.topics = caption(QListWidget(), tip=Text("The topics"))
        self.topics.addItems([tr("Keys"), *(translate(each.title) for each in algorithms)])
        self.topics.setFixedWidth(210)
        self.page = QTextBrowser()
        self.page.document().setDocumentMargin(14)
        self.topics.currentRowChanged.connect(self._show_page)
        self.topics.setCurrentRow(1 + algorithms.index(first) if first in algorithms else 0)
        self.setLayout(row(self.topics, self.page, margin=10))
        self.resize(780, 600)

    def _show_page(self, number: int) -> None:
        self.page.setHtml(self._pages[number])


def show(window: QWidget, topic: str, algorithm: Algorithm) -> None:
    """Open the help on `keys`, on the `algorithm`, or `about` the program."""
    if topic == "about":
        text = tr(
            "Labyrinthe {version}\n\nWatch maze algorithms work, and see why each step happens.",
            version=__version__,
        )
        run_dialog(message_box(window, text, QMessageBox.Icon.Information))
    else:
        run_dialog(HelpDialog(window, window.actions(), algorithm if topic != "keys" else None))
