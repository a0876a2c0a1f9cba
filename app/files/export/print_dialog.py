"""The one dialog for printing and for saving a picture, with a live preview."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QImage, QPixmap
from PySide6.QtWidgets import QCheckBox, QColorDialog, QDialog, QLayout, QLineEdit, QWidget

from app.canvas.picture import Picture, RunPicture, Style
from app.files.export import pages, worksheet
from app.files.export.pages import Printout
from app.files.export.picture_grid import PictureGrid, shown_maze
from app.files.export.worksheet import Puzzle, Worksheet
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, Chooser, boxed, button, column, icon_button, label, row
from app.widgets.dialogs import run_dialog
from app.widgets.forms import OptionsForm, add_row, form_layout, option_chooser
from app.widgets.outline_sources import MAX_TEXT, from_text, wrapped
from app.widgets.palette import PAPER
from app.widgets.shape_field import ShapeField
from app.widgets.translation import tr
from app.widgets.worker import Worker
from core.analysis.puzzles import HARD_SEEDS, HARD_TIP, with_far_ends
from core.catalogue import GENERATORS
from core.errors import LabyrintheError
from core.generators.blank_maze import offers_of
from core.maze import Maze
from core.runs import Recipe
from core.shapes import SHAPES, MoveRule
from core.shapes.outline import Outline
from core.text import Text
from core.work import Job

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
_BOOK_OPTIONS = worksheet.COUNT, worksheet.PER_PAGE

_PREVIEW = QSize(600, 470)
SAVE, PRINT = 1, 2  # what the dialog ends with, unless it is cancelled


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
    shape: str
    size: tuple[int, int]
    outline: Outline | LabyrintheError | None  # an error if the name cannot be carved


class PrintForm(QWidget):
    """Shows only the fields that matter for the content and the format that are chosen."""

    changed = Signal()

    def __init__(
        self, content: str, recipe: Recipe | None, *, is_one_maze: bool, has_ends: bool
    ) -> None:
        super().__init__()
        self._colour: str | None = None
        self._has_recipe = bool(recipe)
        self._name_error: LabyrintheError | None = None
        self.content = Chooser(Text("What to print or save"), _CONTENTS)
        self.name = caption(QLineEdit(), tip=Text("A name or a word to carve"))
        self.name.setPlaceholderText(tr("A name or a word to carve"))
        self.name.setMaxLength(MAX_TEXT)
        self.cells = ShapeField(1, 1)
        if recipe:
            self.cells.show_recipe(recipe)
            self._show_name()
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
        self.book = OptionsForm(_BOOK_OPTIONS)
        self.exploration = self._box(Text("With the exploration"), Text("Show what was explored"))
        self.path = self._box(Text("With the path"), Text("Show the path"))
        self.answers = self._box(Text("With the answers"), Text("Add the best paths at the end"))
        tip = Text("From small mazes up to this size, the easiest first")
        self.rising = self._box(Text("Rising in difficulty"), tip)
        self.hard = self._box(Text("Make it hard"), HARD_TIP)

        self._form = form_layout()
        add_row(self._form, Text("Content"), self.content)
        add_row(self._form, Text("Format"), self.format)
        add_row(self._form, Text("Name"), self.name)
        add_row(self._form, Text("Cells"), self.cells)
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
        for signal in self.title.textChanged, self.book.changed, self.cells.changed:
            signal.connect(self._edited)
        self.name.textEdited.connect(self._carve_name)
        self.cells.button.edited.connect(self._show_name)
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
            self.cells.button.shape,
            self.cells.value,
            self._name_error or self.cells.button.outline,
        )

    def _carve_name(self, text: str) -> None:
        """Make the worksheet's mazes spell the text, one to a page."""
        try:
            self.cells.show_outline(from_text(wrapped(text)) if text.strip() else None)
            self._name_error = None
        except LabyrintheError as error:
            self._name_error = error
        count = self.settings.puzzle_count if self.content.key == BOOK else 1
        self.book.offer(_BOOK_OPTIONS, {"count": count, "per-page": "1"})
        self.content.choose(BOOK)
        self._edited()

    def _show_name(self) -> None:
        outline, self._name_error = self.cells.button.outline, None
        self.name.setText(outline.text if outline else "")

    def _edited(self) -> None:
        content, kind = self.settings[:2]
        self._form.setRowVisible(self.format, content == SCREEN)
        self._form.setRowVisible(self.name, content != SCREEN and self._has_recipe)
        self._form.setRowVisible(self.cells, content == BOOK and self._has_recipe)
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


class PrintJob(NamedTuple):
    """What to print or save: pages for a PDF, and a picture grid for any other format."""

    format: str
    document: Printout | PictureGrid
    warning: Text | None = None


class PrintSource:
    """Turns the dialog's settings into a `PrintJob`, from the screen or the Generate panel."""

    def __init__(
        self, pictures: Sequence[Picture], style: Style, name: str, recipe: Callable[[], Recipe]
    ) -> None:
        self._pictures, self._style, self._name = pictures, style, name
        self.maze = _finished_maze(pictures)
        self.recipe: Recipe | None = None
        try:
            self.recipe = recipe()
        except LabyrintheError as error:  # only a worksheet needs one
            self._recipe_error = error
        self._puzzles: dict[object, list[Puzzle]] = {}  # kept, so that typing a title is quick

    def job(self, settings: PrintSettings) -> Job[PrintJob]:
        walls = settings.wall_colour, settings.wall_thickness
        if settings.content != SCREEN:
            puzzles = yield from self._puzzles_for(settings)
            backdrop = self._style.backdrop if settings.content == PUZZLE else None
            style = pages.with_walls(replace(worksheet.PUZZLE_STYLE, backdrop=backdrop), *walls)
            sheet = Worksheet(
                puzzles, settings.title, settings.per_page, settings.paper, style, settings.answers
            )
            return PrintJob("pdf", sheet.printout, sheet.warning)
        palette = PAPER if settings.format == "pdf" else self._style.palette
        style = replace(self._style, exploration=settings.exploration, path=settings.path)
        style = pages.with_walls(replace(style, palette=palette, openings=True), *walls)
        picture_grid = PictureGrid.captioned(self._pictures, style, self._name)
        if settings.format == "pdf":
            printout = Printout.of_picture_grid(picture_grid, settings.title, settings.paper)
            return PrintJob("pdf", printout)
        if settings.format == "svg":
            picture_grid.check_vector_size()
        return PrintJob(settings.format, picture_grid)

    def _puzzles_for(self, settings: PrintSettings) -> Job[list[Puzzle]]:
        count, rising, hard = settings.puzzle_count, settings.rising, settings.hard
        recipe = self._book_recipe(settings) if settings.content == BOOK else None
        key = recipe and (count, rising, hard, settings.shape, settings.size, settings.outline)
        if key in self._puzzles:
            return self._puzzles[key]
        if recipe:
            recipe, seeds = (with_far_ends(recipe), HARD_SEEDS) if hard else (recipe, 1)
            is_name = bool(recipe.outline and recipe.outline.text)
            making = worksheet.new_puzzles(
                recipe, count, best_of=seeds, rising=rising, one_size=is_name
            )
        else:
            assert self.maze
            making = worksheet.puzzle_of(self.maze, self.recipe)
        self._puzzles[key] = yield from making
        return self._puzzles[key]

    def _book_recipe(self, settings: PrintSettings) -> Recipe:
        """Give the Generate panel's recipe the dialog's shape, size and outline."""
        recipe, shape, outline = self.recipe, settings.shape, settings.outline
        if not recipe:
            raise self._recipe_error
        if isinstance(outline, LabyrintheError):
            raise outline
        choice = recipe.choice
        if choice.algorithm.lack(offers_of(SHAPES[shape], has_outline=bool(outline))):
            choice = GENERATORS.choose("exploration")  # it carves any shape
        rule = recipe.rule if shape == recipe.shape else MoveRule.FOUR
        return Recipe(choice, *settings.size, recipe.seed, recipe.finish, shape, outline, rule)


def _finished_maze(pictures: Sequence[Picture]) -> Maze | None:
    """The one maze on screen, whole even if its carving is still being played."""
    match pictures:
        case [RunPicture(is_carving=True, playhead=playhead)]:
            return playhead.trace.result
    return shown_maze(pictures)


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget, source: PrintSource, content: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Print or save a picture"))
        self._source, self._index, maze = source, 0, source.maze
        has_ends = bool(maze and maze.start is not None and len(maze.exits))
        self.form = PrintForm(content, source.recipe, is_one_maze=bool(maze), has_ends=has_ends)
        self.form.setFixedWidth(330)
        self.preview = caption(label(), tip=Text("What will be printed or saved"))
        self.preview.setFixedSize(_PREVIEW + QSize(20, 20))
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setStyleSheet(f"QLabel {{ background: {theme.current().border}; }}")
        self.warning = label(wrap=True)
        self.warning.setFixedWidth(self.form.width())
        self.warning.setStyleSheet(f"color: {theme.current().trap}; font-weight: bold;")
        self.position = label(style="muted")
        self.back = icon_button("chevron-left", Text("The page before"), lambda: self._turn(-1))
        self.next = icon_button("chevron-right", Text("The next page"), lambda: self._turn(1))
        self.print = button(Text("Print…"), Text("Choose a printer"), lambda: self.done(PRINT))
        self.save = button(
            Text("Save…"), Text("Save it as a file"), lambda: self.done(SAVE), primary=True
        )
        self.save.setDefault(True)
        cancel = button(Text("Cancel"), Text("Close without printing"), self.reject)
        footer = row(self.back, self.position, self.next, STRETCH, cancel, self.print, self.save)
        body = row(
            column(self.form, STRETCH, self.warning), column(self.preview, footer), spacing=14
        )
        layout = column(body, margin=14)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.form.title.setFocus()

        self.worker = Worker(self)
        self.worker.failed.connect(self._show_problem)
        self.worker.progressed.connect(self._show_progress)
        self.form.changed.connect(self._update)
        self.finished.connect(self.worker.cancel)
        self._update()

    def _turn(self, pages: int) -> None:
        self._index = max(0, self._index + pages)
        self._update()

    def _update(self) -> None:
        settings = self.form.settings
        self.save.setEnabled(True)
        self.print.setEnabled(settings.format == "pdf")
        room = _PREVIEW * self.devicePixelRatioF()
        self.worker.start(self._draw(settings, room), lambda drawn: self._show(*drawn))

    def _draw(self, settings: PrintSettings, room: QSize) -> Job[tuple[QImage, int, Text | None]]:
        """The preview, how many pages there are, and any warning."""
        _, document, warning = yield from self._source.job(settings)
        if isinstance(document, Printout):
            count = len(document.pages)
            return (yield from document.image(min(self._index, count - 1), room)), count, warning
        image = document.image(document.scale_for(2 * room.width()))
        smooth = Qt.TransformationMode.SmoothTransformation
        return image.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, smooth), 1, warning

    def _show(self, image: QImage, count: int, warning: Text | None) -> None:
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(QPixmap(image))
        self._index = min(self._index, count - 1)
        self.position.setText(tr("Page {number} of {count}", number=self._index + 1, count=count))
        self.back.setEnabled(self._index > 0)
        self.next.setEnabled(self._index < count - 1)
        self.warning.setText(tr(warning) if warning else "")

    def _show_progress(self) -> None:
        self.position.setText(tr("Preparing…"))

    def _show_problem(self, error: LabyrintheError) -> None:
        for shown in self.preview, self.position:
            shown.clear()
        for each in self.back, self.next, self.print, self.save:
            each.setEnabled(False)
        self.warning.setText(tr(error.text))
