"""The preview of a picture: the user settles how its walls are found, and clicks the ends."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from app.files.importing.picture_controls import PictureControls
from app.files.importing.picture_view import PictureView, overlaid
from app.files.importing.preview_dialog import EndPicker, PreviewDialog, with_clicked_ends
from app.widgets.controls import column, row
from app.widgets.dialogs import wait_for
from app.widgets.translation import tr
from app.widgets.worker import Worker, as_job
from core.errors import OptionError
from core.formats import LoadedMaze
from core.formats.pictures.bitmap import Bitmap, Box
from core.formats.pictures.found_walls import floor_pieces
from core.formats.pictures.picture_to_maze import PictureResult, PictureSettings, to_maze
from core.formats.pictures.question import PictureQuestion
from core.formats.text_guess import sentences
from core.maze import Maze, Tile
from core.shapes import Position
from core.structures.arrays import Indices
from core.text import Text

_REACH = 12  # on the screen: how far from the floor a click may land
_NO_GRID = Text("No square grid was found. Count its tiles, crop the picture, or trace it.")
_NO_WALLS = Text("No walls were found. Move the threshold, or swap light and dark.")


def ask_about_picture(parent: QWidget, name: str, question: PictureQuestion) -> LoadedMaze:
    """Show the preview, and return its maze. Raises `Abandoned` if the user cancels."""
    whole = question.bitmap
    first = wait_for(
        parent, Text("Opening…"), as_job(lambda: _read_crop(whole, whole.box, PictureSettings()))
    )
    preview = PicturePreview(parent, name, question, first)
    try:
        preview.ask()
    finally:
        preview.worker.cancel()
    assert preview.loaded
    return preview.loaded


@dataclass(frozen=True)
class _Shown:
    crop: Box
    result: PictureResult
    image: QImage
    pieces: Indices | None  # for each tile, top row first, the piece of floor that it is in


def _read_crop(whole: Bitmap, crop: Box, settings: PictureSettings) -> _Shown:
    bitmap = whole.cropped(crop)
    result = to_maze(bitmap, settings)
    pieces = floor_pieces(result.found.walls) if result.found else None
    return _Shown(crop, result, overlaid(bitmap, result.found), pieces)


class PicturePreview(PreviewDialog):
    def __init__(
        self, parent: QWidget, name: str, question: PictureQuestion, first: _Shown
    ) -> None:
        view, controls, ends = PictureView(), PictureControls(), EndPicker()
        left = column(view, ends, grow=0)
        super().__init__(parent, name, question.reason, row(left, controls, spacing=16))
        # The ends are kept as pixels of the whole picture, so that they outlast any other choice.
        self.view, self.controls, self.ends = view, controls, ends
        self.worker = Worker(self)
        self.loaded: LoadedMaze | None = None
        self._whole, self._crop = question.bitmap, first.crop
        view.clicked.connect(self._place_end)
        view.cropped.connect(lambda box: self._crop_to(box.moved(*self._shown.crop[:2])))
        controls.whole.clicked.connect(lambda: self._crop_to(self._whole.box))
        controls.changed.connect(self._look_again)
        ends.changed.connect(self._show_ends)
        self._show(first)

    def _crop_to(self, box: Box) -> None:
        self._crop = box
        self._look_again()

    def _look_again(self) -> None:
        look = partial(_read_crop, self._whole, self._crop, self.controls.settings)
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
