"""The size of a new maze, with its shape and its outline folded into one button."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from app.widgets import theme
from app.widgets.controls import plain_tip, row
from app.widgets.forms import SizeField, spin_box
from app.widgets.shape_pictures import picture_of, sample_of
from app.widgets.translation import tr
from core.algorithms import Choice
from core.generators.blank_maze import offers_of
from core.generators.finishing import Finish
from core.runs import Recipe
from core.shapes import SHAPES, Need, Round, Square
from core.shapes.masks import ample_size, pencil_size
from core.shapes.outline import Outline
from core.shapes.round import MAX_RINGS
from core.text import Text

if TYPE_CHECKING:
    from app.widgets.shape_panel import ShapePanel

_ICON = QSize(22, 22)


class ShapeButton(QToolButton):
    """Shows the shape, and opens the panel in which it and the outline are chosen."""

    edited = Signal()  # at once, while the panel is open
    changed = Signal()  # when it closes on another choice
    enlarging_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.shape = Square.name
        self.outline: Outline | None = None
        self.panel: ShapePanel | None = None
        self._size: tuple[int, int] | None = None
        self._is_edited = False
        self.setObjectName("shape")
        self.setStyleSheet("#shape { padding: 1px; }")
        self.setIconSize(_ICON)
        self.clicked.connect(self.open)
        self.refresh_look()

    def refresh_look(self) -> None:
        blank = sample_of(self.shape, self.outline)
        image = picture_of(blank, _ICON * self.devicePixelRatioF(), theme.current())
        self.setIcon(QIcon(QPixmap(image)))
        name = tr(SHAPES[self.shape].title)
        if self.outline:
            name += f" · {tr(self.outline.title)}"
        self.setToolTip(plain_tip(tr("Shape and outline: {name}", name=name)))
        self.setAccessibleName(tr("Shape and outline"))

    @property
    def offers(self) -> frozenset[Need]:
        """The needs of algorithms that this shape meets: see `Algorithm.lack`."""
        return offers_of(SHAPES[self.shape], has_outline=bool(self.outline))

    def show_choice(self, shape: str, outline: Outline | None) -> None:
        self.shape, self.outline = shape, outline
        self.refresh_look()

    def preview_at(self, size: tuple[int, int]) -> None:
        self._size = size
        if self.panel and self.panel.isVisible():
            self.panel.show_preview(size)

    def open(self) -> None:
        from app.widgets.shape_panel import ShapePanel  # not in sight at launch

        if not self.panel:
            self.panel = ShapePanel(self)
            self.panel.edited.connect(self._take_choice)
            self.panel.closed.connect(self._closed)
            self.panel.reopening_wanted.connect(self._pop_up)
            self.panel.enlarging_wanted.connect(self._enlarge)
        self.panel.show_choice(self.shape, self.outline)
        self._pop_up()

    def _pop_up(self) -> None:
        assert self.panel
        self.panel.show_preview(self._size)
        self.panel.adjustSize()
        corner = self.mapToGlobal(QPoint(0, self.height()))
        screen = self.screen().availableGeometry()
        x = min(corner.x(), screen.right() - self.panel.width())
        self.panel.move(x, min(corner.y(), screen.bottom() - self.panel.height()))
        self.panel.show()
        self.panel.text.setFocus()

    def _take_choice(self) -> None:
        assert self.panel
        self._is_edited = True
        self.show_choice(self.panel.shape, self.panel.outline)
        self.edited.emit()
        self.panel.show_preview(self._size)

    def _enlarge(self) -> None:
        self._is_edited = True
        self.enlarging_wanted.emit()

    def _closed(self) -> None:
        if self._is_edited:
            self._is_edited = False
            self.changed.emit()


class ShapeField(QWidget):
    """Columns and rows, or rings; then the shape's button."""

    changed = Signal()

    def __init__(self, columns: int, rows: int) -> None:
        super().__init__()
        self._sides = SizeField(columns, rows)
        self.columns, self.rows = self._sides.columns, self._sides.rows
        self.rings = spin_box(Text("How many rings lie around the centre"), 1, MAX_RINGS, 12)
        self.button = ShapeButton()
        self.setLayout(row(self._sides, self.rings, self.button, spacing=2))
        for box in self.columns, self.rows, self.rings:
            box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for signal in self._sides.changed, self.rings.valueChanged, self.button.edited:
            signal.connect(self._show_size)
        for signal in self._sides.changed, self.rings.valueChanged, self.button.changed:
            signal.connect(self.changed)
        self.button.enlarging_wanted.connect(self._fit_size)
        self.button.edited.connect(self._fit_a_name)
        self.refresh_look()
        self._show_size()

    def refresh_look(self) -> None:
        self.rings.setSuffix(tr(" rings"))
        for box in self.columns, self.rows:
            box.setMinimumWidth(self.fontMetrics().horizontalAdvance("000") + 24)

    @property
    def value(self) -> tuple[int, int]:
        """A recipe's columns and rows."""
        if self.button.shape != Round.name:
            return self._sides.value
        self.rings.interpretText()
        return self.rings.value(), self.rings.value()

    def recipe(self, generator: Choice, seed: int, finish: Finish | None = None) -> Recipe:
        shape, outline = self.button.shape, self.button.outline
        return Recipe(generator, *self.value, seed, finish or Finish(), shape, outline)

    def show_recipe(self, recipe: Recipe) -> None:
        """Fill in the fields without emitting `changed`, which is for the user's own edits."""
        self.button.show_choice(recipe.shape, recipe.outline)
        self._set_size(recipe.columns, recipe.rows)

    def show_outline(self, outline: Outline | None) -> None:
        """Take an outline and a size that suits it, without emitting `changed`."""
        self.button.show_choice(self.button.shape, outline)
        self._fit_size()

    def _fit_size(self) -> None:
        if outline := self.button.outline:
            size_of = pencil_size if outline.text else ample_size
            self._set_size(*size_of(self.button.shape, outline))

    def _fit_a_name(self) -> None:
        if self.button.outline and self.button.outline.text:
            self._fit_size()

    def _set_size(self, columns: int, rows: int) -> None:
        with QSignalBlocker(self):
            if self.button.shape == Round.name:
                self.rings.setValue(rows)
            else:
                self.columns.setValue(columns)
                self.rows.setValue(rows)
        self._show_size()

    def _show_size(self) -> None:
        is_round = self.button.shape == Round.name
        self._sides.setVisible(not is_round)
        self.rings.setVisible(is_round)
        self.button.preview_at(self.value)
