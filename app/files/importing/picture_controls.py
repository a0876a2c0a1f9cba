"""The settings beside a picture's preview."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QPushButton, QRadioButton, QSlider, QWidget

from app.files.importing.picture_view import DOUBT_COLOUR, WALL_COLOUR
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, boxed, column, label, row, swatch
from app.widgets.forms import SizeField
from core.formats.pictures.picture_to_maze import PictureResult, PictureSettings
from core.formats.pictures.stated_grid import MAX_TILES
from core.text import Text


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
        self.light.clicked.connect(self._choose_light)
        self.coloured.clicked.connect(
            lambda on: self._choose(replace(self.settings, colours_are_walls=on))
        )
        self.threshold.valueChanged.connect(self._lesson_scene)

    def _choose_way(self) -> None:
        grid = self.tiles.value if self.counted.isChecked() else None
        self._choose(replace(self.settings, is_traced=self.traced.isChecked(), grid=grid))

    def _choose_light(self, is_light: bool) -> None:
        grid = self.tiles.value if self.counted.isChecked() else None
        self._choose(replace(self.settings, is_light=is_light, grid=grid))

    def _lesson_scene(self, value: int) -> None:
        # While it moves, nothing else may: a guess that flips would hide what the threshold does.
        shown = self.traced.isChecked(), self.light.isChecked()
        self._choose(PictureSettings(*shown, 1 - value / 100, self.settings.colours_are_walls))

    def _choose(self, settings: PictureSettings) -> None:
        self.settings = settings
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
