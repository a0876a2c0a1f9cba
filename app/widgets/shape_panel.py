"""What drops from the shape's button: the shapes, the outline, and a preview of both."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QIcon, QImage, QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QLineEdit, QSizePolicy, QToolButton, QWidget

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import Chooser, button, column, label, row
from app.widgets.dialogs import ask_file_to_open, attempt
from app.widgets.outline_sources import MAX_TEXT, from_picture, from_text, wrapped
from app.widgets.shape_pictures import picture_of, sample_of
from app.widgets.translation import number, tr
from app.widgets.worker import Worker, as_job
from core.errors import LabyrintheError
from core.generators.blank_maze import BlankMaze, blank_maze
from core.shapes import SHAPES
from core.shapes.masks import TooSmallError, ample_size
from core.shapes.outline import FIGURES, Outline, OutlineSource, figure
from core.text import Text

PREVIEW, SAMPLE = QSize(320, 170), QSize(44, 44)
_NONE = "none"
_OUTLINES = {
    _NONE: Text("No outline"),
    **{name: each.title for name, each in FIGURES.items()},
    OutlineSource.TEXT.value: Text("A word"),
    OutlineSource.PICTURE.value: Text("A picture…"),
}
_TIPS = {
    "square": Text("Square cells, with four sides"),
    "hexagonal": Text("Hexagonal cells, with six sides"),
    "triangular": Text("Triangular cells, with three sides"),
    "round": Text("Rings of cells, from the rim to the centre"),
    "weave": Text("Square cells, with passages that run under others"),
}


class ShapePanel(QFrame):
    edited = Signal()
    enlarging_wanted = Signal()
    reopening_wanted = Signal()
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setObjectName("shapes")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.outline: Outline | None = None
        self.refusal: LabyrintheError | None = None  # of the text that was typed
        self.worker = Worker(self)
        self.worker.failed.connect(self._show_problem)

        self.shapes = {name: self._shape_button(name) for name in SHAPES}
        group = QButtonGroup(self)
        for each in self.shapes.values():
            group.addButton(each)
        group.buttonClicked.connect(self.edited)
        self.kind = Chooser(Text("The form of the whole maze"), _OUTLINES)
        self.kind.activated.connect(self._kind_chosen)
        self.text = caption(QLineEdit(), tip=Text("A name or a word to carve"))
        self.text.setMaxLength(MAX_TEXT)
        self.text.textEdited.connect(self._text_typed)
        self.text.returnPressed.connect(self.close)
        self.preview = caption(label(), tip=Text("The cells that the maze will have"))
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setMinimumSize(PREVIEW)
        self.note = label(style="muted", wrap=True)
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        tip = Text("Take a size that suits the outline")
        self.enlarge = button(Text("Fit the Size"), tip, self.enlarging_wanted.emit)
        footer = row(self.note, self.enlarge, grow=0)
        shapes = row(*self.shapes.values(), spacing=2)
        self.setLayout(column(shapes, row(self.kind, self.text), self.preview, footer, margin=10))
        self.refresh_look()

    def _shape_button(self, name: str) -> QToolButton:
        widget = QToolButton()
        widget.setCheckable(True)
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        widget.setIconSize(SAMPLE)
        return caption(widget, SHAPES[name].title, _TIPS[name])

    def refresh_look(self) -> None:
        self.setStyleSheet(f"#shapes {{ border: 1px solid {theme.current().muted}; }}")
        size = SAMPLE * self.devicePixelRatioF()
        for name, widget in self.shapes.items():
            widget.setIcon(QIcon(QPixmap(picture_of(sample_of(name), size, theme.current()))))
        self.text.setPlaceholderText(tr("or type a name"))
        self.note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())

    @property
    def shape(self) -> str:
        return next(name for name, widget in self.shapes.items() if widget.isChecked())

    def show_choice(self, shape: str, outline: Outline | None) -> None:
        self.shapes[shape].setChecked(True)
        self.outline, self.refusal = outline, None
        origin = outline and outline.origin
        self.kind.choose(
            outline and (outline.name if origin is OutlineSource.FIGURE else outline.origin.value)
        )
        self.text.setText(outline.text if outline else "")

    def show_preview(self, size: tuple[int, int] | None) -> None:
        """Draw the cells at this size or, without one, at a size that suits the outline."""
        shape, outline, palette = self.shape, self.outline, theme.current()
        room = PREVIEW * self.devicePixelRatioF()

        def draw() -> tuple[QImage, int]:
            columns, rows = size or (ample_size(shape, outline) if outline else (10, 10))
            blank = blank_maze(shape, columns, rows, outline)
            return picture_of(blank, room, palette, with_ends=True), blank.cell_count if size else 0

        self.enlarge.setVisible(bool(outline and size))
        if self.refusal:
            self.worker.cancel()
            self._show_problem(self.refusal)
        else:
            self.worker.start(as_job(draw), lambda drawn: self._show_picture(*drawn))

    def _show_picture(self, image: QImage, cells: int) -> None:
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setEnabled(True)
        self.preview.setPixmap(QPixmap(image))
        self.note.setText(tr("{count} cells", count=number(cells)) if cells else "")

    def _show_problem(self, error: LabyrintheError) -> None:
        self.preview.clear()
        if isinstance(error, TooSmallError) and self.outline:
            size = PREVIEW * self.devicePixelRatioF()
            image = picture_of(BlankMaze(error.shape, (0, 0), error.kept), size, theme.current())
            self._show_picture(image, 0)
            self.preview.setEnabled(False)
        self.note.setText(tr(error.text))

    def _kind_chosen(self) -> None:
        kind = self.kind.key
        if kind == OutlineSource.PICTURE:
            self.close()
            attempt(self.parentWidget(), self._open_picture)
            self.show_choice(self.shape, self.outline)
            self.reopening_wanted.emit()
        elif kind == OutlineSource.TEXT:
            self.text.setFocus()
            self._take_text()
        else:
            self.show_choice(self.shape, None if kind == _NONE else figure(kind))
        self.edited.emit()

    def _open_picture(self) -> None:
        path = ask_file_to_open(self.parentWidget(), Text("Choose a picture for the outline"))
        self.outline = from_picture(path)

    def _text_typed(self, text: str) -> None:
        self.kind.choose(OutlineSource.TEXT.value if text else _NONE)
        self._take_text()
        self.edited.emit()

    def _take_text(self) -> None:
        self.outline = self.refusal = None
        try:
            if self.text.text().strip():
                self.outline = from_text(wrapped(self.text.text()))
        except LabyrintheError as error:
            self.refusal = error

    def hideEvent(self, event: QHideEvent) -> None:
        self.worker.cancel()
        self.closed.emit()
