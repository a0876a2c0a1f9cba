"""The fields of the print dialog."""

from typing import NamedTuple

from PySide6.QtCore import QLocale, QSize, Signal
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QCheckBox, QColorDialog, QLineEdit, QWidget

from app.files.export import pages, worksheet
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, Chooser, boxed, button, column, row
from app.widgets.dialogs import run_dialog
from app.widgets.forms import OptionsForm, add_row, form_layout, option_chooser
from app.widgets.palette import PAPER
from app.widgets.translation import tr
from core.analysis.puzzles import HARD_TIP
from core.text import Text

PUZZLE, BOOK, SCREEN = "puzzle", "book", "screen"
_CONTENTS = {
    PUZZLE: Text("This maze, as a puzzle"),
    BOOK: Text("A worksheet of new mazes"),
    SCREEN: Text("What is on screen"),
}
_FORMATS = {
    "pdf": Text("Paper or PDF"),
    "png": Text("PNG image"),
    "svg": Text("SVG drawing"),
    "graphml": Text("GraphML graph, for networkx or Gephi"),
}


class PrintSettings(NamedTuple):
    content: str  # `PUZZLE`, `BOOK` or `SCREEN`
    format: str
    title: str
    paper: str
    wall_colour: str | None
    wall_thickness: str
    exploration: bool
    path: bool
    puzzle_count: int
    per_page: int
    rising: bool
    hard: bool
    answers: bool


class PrintForm(QWidget):
    """Shows only the fields that matter for the content and the format that are chosen."""

    changed = Signal()

    def __init__(self, content: str, *, is_one_maze: bool, has_ends: bool) -> None:
        super().__init__()
        self._colour: str | None = None
        self.content = Chooser(
            Text("What to print or save. A worksheet follows the Generate panel."), _CONTENTS
        )
        formats = {key: name for key, name in _FORMATS.items() if is_one_maze or key != "graphml"}
        self.format = Chooser(Text("The kind of file"), formats)
        self.format.setSizeAdjustPolicy(
            Chooser.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.title = caption(QLineEdit(), tip=Text("The heading of each page"))
        self.title.setPlaceholderText(tr("A heading for the pages"))
        self.title.setMaxLength(pages.MAX_TITLE)
        self.paper, self.thickness = map(option_chooser, (pages.PAPER_SIZE, pages.THICKNESS))
        self.swatch = button(Text("Colour…"), Text("The colour of the walls"), self._ask_colour)
        self.swatch.setAutoDefault(False)
        self._walls = boxed(row(self.thickness, self.swatch))
        self.book = OptionsForm([worksheet.COUNT, worksheet.PER_PAGE])
        self.exploration = self._box(Text("With the exploration"), Text("Show what was explored"))
        self.path = self._box(Text("With the path"), Text("Show the path"))
        self.answers = self._box(Text("With the answers"), Text("Add the best paths at the end"))
        tip = Text("From small mazes up to the size in the Generate panel, the easiest first")
        self.rising = self._box(Text("Rising in difficulty"), tip)
        self.hard = self._box(Text("Make it hard"), HARD_TIP)

        self._form = form_layout()
        add_row(self._form, Text("Content"), self.content)
        add_row(self._form, Text("Format"), self.format)
        add_row(self._form, Text("Title"), self.title)
        add_row(self._form, Text(pages.PAPER_SIZE.label), self.paper)
        add_row(self._form, Text(pages.THICKNESS.label), self._walls)
        boxes = self.rising, self.hard, self.answers, self.exploration, self.path
        self.setLayout(column(self._form, self.book, *boxes, STRETCH, spacing=8))

        if not has_ends:
            self.content.set_unavailable(
                PUZZLE, Text("It needs one maze, with a start and an exit.")
            )
        self.content.choose(content if has_ends or content != PUZZLE else SCREEN)
        self.format.choose("png" if content == SCREEN else "pdf")
        uses_letter = QLocale.Country.UnitedStates, QLocale.Country.Canada
        self.paper.choose("letter" if QLocale.system().territory() in uses_letter else "a4")
        self.thickness.choose(pages.THICKNESS.default)
        self._show_colour(QColor(PAPER.wall))
        for box in boxes:
            box.setChecked(box not in (self.rising, self.hard))
            box.toggled.connect(self._edited)
        for chooser in self.content, self.format, self.paper, self.thickness:
            chooser.currentIndexChanged.connect(self._edited)
        for signal in self.title.textChanged, self.book.changed:
            signal.connect(self._edited)
        self._edited()

    @staticmethod
    def _box(text: Text, tip: Text) -> QCheckBox:
        return caption(QCheckBox(), text, tip)

    @property
    def settings(self) -> PrintSettings:
        count, per_page = map(int, self.book.values.values())
        return PrintSettings(
            self.content.key,
            self.format.key if self.content.key == SCREEN else "pdf",
            self.title.text(),
            self.paper.key,
            self._colour,
            self.thickness.key,
            self.exploration.isChecked(),
            self.path.isChecked(),
            count,
            per_page,
            self.rising.isChecked(),
            self.hard.isChecked(),
            self.answers.isChecked(),
        )

    def _edited(self) -> None:
        content, kind = self.settings[:2]
        self._form.setRowVisible(self.format, content == SCREEN)
        self._form.setRowVisible(self._walls, kind != "graphml")
        for field in self.title, self.paper:
            self._form.setRowVisible(field, kind == "pdf")
        for widget in self.book, self.rising, self.hard:
            widget.setVisible(content == BOOK)
        for box in self.exploration, self.path:
            box.setVisible(content == SCREEN and kind != "graphml")
        self.answers.setVisible(content != SCREEN)
        self.changed.emit()

    def _ask_colour(self) -> None:
        dialog = QColorDialog(QColor(self._colour or PAPER.wall), self)
        if run_dialog(dialog):
            self._colour = dialog.selectedColor().name()
            self._show_colour(dialog.selectedColor())
            self._edited()

    def _show_colour(self, colour: QColor) -> None:
        sample = QPixmap(QSize(14, 14))
        sample.fill(colour)
        self.swatch.setIcon(QIcon(sample))
