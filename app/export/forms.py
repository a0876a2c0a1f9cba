"""What the window asks before it exports or prints."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QCheckBox, QColorDialog, QLineEdit, QPushButton, QWidget

from app.canvas.picture import Style
from app.export import pages
from app.widgets.captions import caption
from app.widgets.controls import Chooser, boxed, column, row
from app.widgets.dialogs import run_dialog
from app.widgets.forms import add_row, form_layout
from app.widgets.palette import PAPER
from core.text import Text

KINDS = {
    "png": Text("PNG image"),
    "svg": Text("SVG drawing"),
    "pdf": Text("PDF page"),
    "graphml": Text("GraphML graph, for networkx or Gephi"),
}


def tick_box(text: Text, tip: Text, *, checked: bool) -> QCheckBox:
    box = caption(QCheckBox(), text, tip)
    box.setChecked(checked)
    return box


class PaperForm(QWidget):
    """A title, and the walls' thickness and colour."""

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.title = caption(QLineEdit(title), tip=Text("The heading of each page"))
        self.title.setMaxLength(pages.MAX_TITLE)
        option = pages.THICKNESS
        self.thickness = Chooser(Text(option.help), pages.THICKNESSES)
        self.thickness.choose(option.default)
        self.swatch = caption(QPushButton(), Text("Colour…"), Text("The colour of the walls"))
        self.swatch.setAutoDefault(False)
        self.swatch.clicked.connect(self._ask_colour)
        self._show_colour(QColor(PAPER.wall))
        form = form_layout()
        add_row(form, Text("Title"), self.title)
        add_row(form, Text(option.label), boxed(row(self.thickness, self.swatch)))
        self.setLayout(form)

    def applied_to(self, style: Style) -> Style:
        return pages.with_walls(style, self._colour.name(), self.thickness.key)

    def _ask_colour(self) -> None:
        dialog = QColorDialog(self._colour, self)
        if run_dialog(dialog):
            self._show_colour(dialog.selectedColor())

    def _show_colour(self, colour: QColor) -> None:
        self._colour, sample = colour, QPixmap(QSize(14, 14))
        sample.fill(colour)
        self.swatch.setIcon(QIcon(sample))


class PictureForm(QWidget):
    """What to show of the screen and, on paper, how. For the printer there is no format."""

    def __init__(self, *, is_one_maze: bool, has_ends: bool, for_printer: bool = False) -> None:
        super().__init__()
        kinds = {key: name for key, name in KINDS.items() if is_one_maze or key != "graphml"}
        self.kind = Chooser(Text("The kind of file"), kinds)
        self.exploration = tick_box(
            Text("With the exploration"), Text("Show what was explored"), checked=True
        )
        self.path = tick_box(Text("With the path"), Text("Show the path"), checked=True)
        self.answer = tick_box(
            Text("As a puzzle, with its answer on a second page"),
            Text("The maze alone, then the maze with its best path"),
            checked=False,
        )
        self.answer.setEnabled(is_one_maze and has_ends)
        self.paper, form = PaperForm(), form_layout()
        add_row(form, Text("Format"), self.kind)
        layout = column(form, self.exploration, self.path, self.answer, self.paper)
        self.setLayout(layout)
        self.kind.choose("pdf" if for_printer else "png")
        form.setRowVisible(0, not for_printer)
        for signal in self.kind.currentIndexChanged, self.answer.toggled:
            signal.connect(self._show_what_matters)
        self._show_what_matters()

    @property
    def is_puzzle(self) -> bool:
        return self.kind.key == "pdf" and self.answer.isChecked()

    def _show_what_matters(self) -> None:
        for box in self.exploration, self.path:
            box.setEnabled(self.kind.key != "graphml" and not self.is_puzzle)
        for widget in self.answer, self.paper:
            widget.setVisible(self.kind.key == "pdf")
        if self.isVisible():
            for each in self, self.window():
                if layout := each.layout():
                    layout.activate()
            self.window().adjustSize()
