"""The preview of a picture: the user settles how its walls are found, and clicks the ends."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PIL import Image, ImageColor
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSignalBlocker, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QPushButton,
    QRadioButton,
    QRubberBand,
    QSlider,
    QWidget,
)
from scipy.ndimage import minimum_filter

from app.canvas.glyphs import draw_glyphs
from app.files.importing.preview_dialog import PreviewDialog, with_clicked_ends
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, boxed, column, label, row, swatch
from app.widgets.dialogs import wait_for
from app.widgets.forms import SizeField
from app.widgets.palette import LIGHT
from app.widgets.translation import tr
from app.widgets.worker import as_job
from core.errors import OptionError
from core.formats import Question
from core.formats.pictures.bitmap import Bitmap, Box
from core.formats.pictures.found_walls import FoundWalls, floor_pieces
from core.formats.pictures.grid_lines import Edges
from core.formats.pictures.picture_reader import (
    PictureQuestion,
    PictureResult,
    PictureSettings,
    to_maze,
)
from core.formats.pictures.stated_grid import MAX_TILES
from core.formats.text_guess import sentences
from core.maze import Maze, Tile
from core.shapes import Position
from core.structures.arrays import Codes, Mask
from core.text import Text

# They lie on the picture, whose shades do not follow the theme.
WALL_COLOUR, DOUBT_COLOUR = LIGHT.secret, LIGHT.lit
_OPACITY = 0.8
_SHOWN_SIDE = 1400
_MARGIN, _END_RADIUS, _SMALLEST_CROP = 10, 9, 12

_REACH = 12  # on the screen: how far from the floor a click may land
_NO_GRID = Text("No square grid was found. Count its tiles, crop the picture, or trace it.")
_NO_WALLS = Text("No walls were found. Move the threshold, or swap light and dark.")


def overlaid(bitmap: Bitmap, found: FoundWalls | None) -> QImage:
    """Draw the walls over the picture, at a screen's size. Any thread may call this."""
    factor = -(-max(bitmap.grey.shape) // _SHOWN_SIDE)
    pixels: Codes = np.array(Image.fromarray(bitmap.rgb).reduce(factor))
    if found:
        _tint(pixels, found.walls, found, factor, WALL_COLOUR)
    if found and found.doubts is not None:
        _tint(pixels, found.doubts, found, factor, DOUBT_COLOUR)
    height, width, _ = pixels.shape
    return QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888).copy()


def _tint(pixels: Codes, tiles: Mask, found: FoundWalls, factor: int, colour: str) -> None:
    covered = _covered(tiles, found.rows, factor, len(pixels))
    covered = _covered(covered.T, found.columns, factor, len(pixels[0])).T
    # A wide area, such as all that lies around a traced maze, would drown the lines.
    is_wide = minimum_filter(covered, max(7, max(covered.shape) // 100))
    opacity = np.where(is_wide[covered], _OPACITY / 4, _OPACITY)[:, None]
    pixels[covered] = (1 - opacity) * pixels[covered] + opacity * ImageColor.getrgb(colour)


def _covered(tiles: Mask, edges: Edges, factor: int, length: int) -> Mask:
    """Return, for each row of pixels shown, the tiles that reach it: two rows at least."""
    covered = np.zeros((length, len(tiles[0])), bool)
    least = 2 if length > 4 * len(tiles) else 1
    starts = np.minimum(edges[:-1] // factor, length - least)
    ends = np.maximum(-(-edges[1:] // factor), starts + least)
    for line, start, end in zip(tiles, starts, ends, strict=True):
        covered[start:end] |= line
    return covered


class PictureView(QWidget):
    """Shows the picture. Its signals, and the ends that it is given, are in picture pixels."""

    clicked = Signal(QPointF)
    cropped = Signal(object)  # a Box

    def __init__(self) -> None:
        super().__init__()
        self._image, self._size = QImage(), QSizeF(1, 1)
        self._ends: dict[Tile, list[QPointF]] = {}
        self._pressed = QPoint()
        self._band = QRubberBand(QRubberBand.Shape.Rectangle, self)
        self.setMinimumSize(240, 200)
        self.setCursor(Qt.CursorShape.CrossCursor)
        caption(self, tip=Text("Click to place an end. Drag to crop."))

    def show_picture(self, image: QImage, width: int, height: int) -> None:
        self._image, self._size = image, QSizeF(width, height)
        self.update()

    def show_ends(self, ends: dict[Tile, list[QPointF]]) -> None:
        self._ends = ends
        self.update()

    @property
    def scale(self) -> float:
        room = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        return min(room.width() / self._size.width(), room.height() / self._size.height())

    def on_screen(self, point: QPointF) -> QPointF:
        x, y = point.x() - self._size.width() / 2, point.y() - self._size.height() / 2
        return QPointF(self.width() / 2 + x * self.scale, self.height() / 2 + y * self.scale)

    def _in_picture(self, point: QPoint) -> QPointF:
        corner = self.on_screen(QPointF())
        return QPointF((point.x() - corner.x()) / self.scale, (point.y() - corner.y()) / self.scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.on_screen(QPointF()), self._size * self.scale)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.current().backdrop))
            # Qt's own shrinking skips pixels, and with them thin walls.
            size = (area.size() * self.devicePixelRatioF()).toSize()
            modes = Qt.TransformationMode
            mode = modes.FastTransformation if self.scale > 2 else modes.SmoothTransformation
            painter.drawImage(area, self._image.scaled(size, mode=mode))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for tile, points in self._ends.items():
                draw_glyphs(painter, tile, list(map(self.on_screen, points)), _END_RADIUS, LIGHT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        is_far = (point - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        if event.buttons() & Qt.MouseButton.LeftButton and is_far:
            self._band.setGeometry(QRect.span(self._pressed, point))
            self._band.show()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragged, band = self._band.isVisible(), self._band.geometry()
        self._band.hide()
        whole = QRectF(QPointF(), self._size)
        if was_dragged:
            corners = self._in_picture(band.topLeft()), self._in_picture(band.bottomRight())
            kept = (QRectF(*corners) & whole).toRect() & whole.toRect()
            side = min(kept.width(), kept.height())
            if side >= 3 and side * self.scale >= _SMALLEST_CROP:
                self.cropped.emit(Box(kept.x(), kept.y(), kept.right() + 1, kept.bottom() + 1))
        elif event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self._in_picture(self._pressed))


class PictureControls(QWidget):
    """Shows the settings in use. `settings` holds only those that the user has touched."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.settings = PictureSettings()
        tip = Text("Find the cells, and count moves in them")
        self.grid = caption(QRadioButton(), Text("A square grid"), tip)
        tip = Text("Say how many tiles there are across and down, with the outer wall")
        self.counted = caption(QRadioButton(), Text("Square tiles that I count"), tip)
        self.tiles = SizeField(21, 21, MAX_TILES)
        tip = Text("Follow the walls as they are drawn, and count moves in pixels")
        self.traced = caption(QRadioButton(), Text("Any shape, traced"), tip)
        tip = Text("Swap the walls and the floor")
        self.light = caption(QCheckBox(), Text("Light walls on dark"), tip)
        tip = Text("Otherwise, a colour is a mark on the floor")
        self.coloured = caption(QCheckBox(), Text("Colours are walls"), tip)
        tip = Text("How faint a line may be and still be a wall")
        self.threshold = caption(QSlider(Qt.Orientation.Horizontal), tip=tip)
        self.threshold.setRange(10, 90)
        self.whole = caption(QPushButton(), Text("Whole picture"), Text("Undo the cropping"))
        self.whole.setAutoDefault(False)
        self.doubts = _key(DOUBT_COLOUR, Text("unlike the picture"))
        ends = row(label(Text("fewer walls"), "muted"), STRETCH, label(Text("more walls"), "muted"))
        heading = label(Text("Threshold"), "heading")
        self._threshold_box = boxed(column(heading, self.threshold, ends))
        ways = self.grid, self.counted, self.tiles, self.traced
        hint = label(Text("Drag over the picture to keep only the maze."), "muted", wrap=True)
        groups = (
            column(label(Text("Read as"), "heading"), *ways),
            column(label(Text("Walls"), "heading"), self.light, self.coloured),
            self._threshold_box,
            column(label(Text("Crop"), "heading"), hint, self.whole),
        )
        keys = column(_key(WALL_COLOUR, Text("walls that were found")), self.doubts)
        self.setLayout(column(*groups, STRETCH, keys, spacing=16))
        width = 32 * self.fontMetrics().averageCharWidth()
        self.setFixedWidth(max(width, self.minimumSizeHint().width()))
        for way in self.grid, self.counted, self.traced:
            way.clicked.connect(self._choose_way)
        self.tiles.changed.connect(self.counted.click)
        self.light.clicked.connect(lambda on: self._choose(is_light=on, grid=self._counted_grid()))
        self.coloured.clicked.connect(lambda on: self._choose(colours_are_walls=on))
        self.threshold.valueChanged.connect(self._choose_threshold)

    def _counted_grid(self) -> tuple[int, int] | None:
        return self.tiles.value if self.counted.isChecked() else None

    def _choose_way(self) -> None:
        self._choose(is_traced=self.traced.isChecked(), grid=self._counted_grid())

    def _choose_threshold(self, value: int) -> None:
        # While it moves, nothing else may: a guess that flips would hide what the threshold does.
        is_traced, is_light = self.traced.isChecked(), self.light.isChecked()
        self._choose(strength=1 - value / 100, is_traced=is_traced, is_light=is_light, grid=None)

    def _choose(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.changed.emit()

    def show_result(self, result: PictureResult) -> None:
        used = result.settings
        way = self.traced if used.is_traced else self.counted if used.grid else self.grid
        way.setChecked(True)
        if result.found and not (used.is_traced or self.settings.grid):
            with QSignalBlocker(self.tiles):
                self.tiles.rows.setValue(len(result.found.walls))
                self.tiles.columns.setValue(len(result.found.walls.T))
        self._threshold_box.setVisible(not used.grid)
        self.light.setChecked(bool(used.is_light))
        self.coloured.setVisible(result.has_colours)
        self.doubts.setVisible(result.found is not None and result.found.doubts is not None)
        with QSignalBlocker(self.threshold):
            self.threshold.setValue(round(100 * (1 - (used.strength or 0))))


def _key(colour: str, meaning: Text) -> QWidget:
    return boxed(row(swatch(colour), label(meaning, "muted"), STRETCH))


class _Shown:
    """A part of the picture, read with some settings. It is slow to make, so a worker does it."""

    def __init__(self, whole: Bitmap, crop: Box, settings: PictureSettings) -> None:
        bitmap = whole.cropped(crop)
        self.crop, self.result = crop, to_maze(bitmap, settings)
        self.image = overlaid(bitmap, self.result.found)
        # For each tile, top row first, the piece of floor that it is in.
        self.pieces = floor_pieces(self.result.found.walls) if self.result.found else None


class PicturePreview(PreviewDialog):
    """Keeps the clicked ends as pixels of the whole picture, so they outlast any other choice."""

    def __init__(self, parent: QWidget, name: str, question: Question) -> None:
        assert isinstance(question, PictureQuestion)
        whole = question.bitmap
        look = as_job(lambda: _Shown(whole, whole.box, PictureSettings()))
        first = wait_for(parent, Text("Opening…"), look)
        super().__init__(parent, name, question.reason)
        self._whole, self._crop = whole, whole.box
        self.view, self.controls = PictureView(), PictureControls()
        self.set_body(row(column(self.view, self.ends, grow=0), self.controls, spacing=16))
        self.view.clicked.connect(self._place_end)
        self.view.cropped.connect(lambda box: self._look_at(box.moved(*self._shown.crop[:2])))
        self.controls.whole.clicked.connect(lambda: self._look_at(whole.box))
        self.controls.changed.connect(lambda: self._look_at(self._crop))
        self.ends.changed.connect(self._show_ends)
        self._show(first)

    def _look_at(self, crop: Box) -> None:
        """Read this part of the picture, with the present settings."""
        self._crop = crop
        look = partial(_Shown, self._whole, crop, self.controls.settings)
        self.worker.start(as_job(look), self._show)
        self.say(tr("Looking for the walls…"), can_open=False)

    def _show(self, shown: _Shown) -> None:
        self._shown = shown
        self.controls.show_result(shown.result)
        self.controls.whole.setEnabled(shown.crop != self._whole.box)
        self.view.show_picture(shown.image, shown.crop.width, shown.crop.height)
        self._show_ends()

    def _place_end(self, point: QPointF) -> None:
        crop = self._shown.crop
        pixel = crop.left + int(point.x()), crop.top + int(point.y())
        if self._floor_at(pixel) and not self.worker.busy:
            self.ends.place(pixel)

    def _floor_at(self, pixel: Position | None) -> Position | None:
        crop, found = self._shown.crop, self._shown.result.found
        if not (pixel and found):
            return None
        x, y = pixel[0] - crop.left + 0.5, pixel[1] - crop.top + 0.5
        return found.floor_near(x, y, _REACH / self.view.scale)

    def _show_ends(self) -> None:
        result = self._shown.result
        if not (result.found and result.loaded):
            self.loaded = None
            self.view.show_ends({})
            self.say(tr(_NO_WALLS if result.settings.is_traced else _NO_GRID), can_open=False)
            return
        maze = as_found = result.loaded.maze
        start, exit_ = self._floor_at(self.ends.start), self._floor_at(self.ends.exit)
        with suppress(OptionError):  # both on one tile
            maze = with_clicked_ends(maze, start, exit_)
        are_moved = as_found.start is not None and maze != as_found
        notes = () if are_moved else result.loaded.notes  # they say which ends were taken
        self.loaded = replace(result.loaded, maze=maze, notes=notes)
        ends = {Tile.START: [] if maze.start is None else [maze.start], Tile.EXIT: list(maze.exits)}
        point_of = result.found.point_of
        points = {
            tile: [QPointF(*point_of(maze.position(each))) for each in places]
            for tile, places in ends.items()
        }
        self.view.show_ends(points)
        size = tr("{width} x {height} tiles.", width=maze.width, height=maze.height)
        self.say(f"{size} {tr(self._advice(maze))}", can_open=True)

    def _advice(self, maze: Maze) -> Text:
        result = self._shown.result
        if result.settings.grid and result.found and result.found.doubts is not None:
            return Text("Some tiles are part wall and part floor: count them again.")
        if maze.start is None:
            return Text("Click the start.")
        if not len(maze.exits):
            return Text("Click the exit.")
        assert self._shown.pieces is not None
        pieces = self._shown.pieces[::-1].flat
        if pieces[maze.start] != pieces[maze.exits[0]]:
            no_path = Text("No path joins the start to the exit.")
            hint = Text("If the picture is of square tiles, count them.")
            return sentences([hint, no_path]) if result.settings.is_traced else no_path
        return Text("A path joins the start to the exit.")
