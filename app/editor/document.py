"""The open maze: where it came from, and its undo history."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from app.canvas.picture import Picture
from app.editor.pens import Changes
from app.widgets.words import tr
from core.maze import Maze, Tile
from core.text import Text

UNDO_LIMIT = 1000


@dataclass(frozen=True)
class Origin:
    path: Path | None = None
    # Save may write to `path` only if it is our own format, and loses nothing by it.
    rewritable: bool = False
    notes: tuple[Text, ...] = ()  # how the file was read


class Document(QObject):
    edited = Signal()  # some tiles have changed
    replaced = Signal()  # it is another maze altogether
    saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.picture = Picture(Maze.blank(3, 3), cellular=True)
        self.origin = Origin()
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_LIMIT)
        self._stroke: Stroke | None = None
        self.is_drawn_on = False  # since it was opened, generated or saved

    @property
    def maze(self) -> Maze:
        return self.picture.maze

    @property
    def name(self) -> str:
        return self.origin.path.name if self.origin.path else tr("Untitled maze")

    @property
    def stem(self) -> str:
        """What to suggest as the name of a file made from this maze."""
        return self.origin.path.stem if self.origin.path else tr("maze")

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    @property
    def hides_a_drawing(self) -> bool:
        """Whether a maze with unsaved strokes was generated over, and lives on only as an undo."""
        done = (self.history.command(number) for number in range(self.history.index()))
        return any(isinstance(each, Replacement) and each.holds_a_drawing for each in done)

    def load(self, picture: Picture, origin: Origin) -> None:
        """Start afresh, with nothing to undo and nothing to save."""
        self.history.clear()
        self.become(picture, origin)

    def replace(self, picture: Picture) -> None:
        """Put another maze here in a way that can be undone. It has no file yet."""
        self.history.push(Replacement(self, picture))

    def mark_saved(self, maze: Maze, path: Path) -> None:
        if maze is self.maze:
            self.origin = Origin(path, rewritable=True)
            self.is_drawn_on = False
            self.history.setClean()
            self.saved.emit()

    def draw(self, changes: Changes) -> None:
        """Until `end_stroke`, all changes are undone together."""
        if not changes:
            return
        top = self.history.index() - 1
        # A stroke cannot go on once it has been undone, or saved half-way.
        if self._stroke and self.is_modified and self.history.command(top) is self._stroke:
            self._stroke.add(changes)
            self.set_tiles(changes)
        else:
            self._stroke = Stroke(self, changes)
            self.history.push(self._stroke)

    def end_stroke(self) -> None:
        self._stroke = None

    # For the undo commands

    def set_tiles(self, changes: Changes) -> None:
        tiles = np.fromiter(changes, np.intp)
        self.picture.edit(
            self.maze.with_tiles(tiles, np.fromiter(changes.values(), np.uint8)), tiles
        )
        self.is_drawn_on = True
        self.edited.emit()

    def become(self, picture: Picture, origin: Origin, *, is_drawn_on: bool = False) -> None:
        self.is_drawn_on = is_drawn_on
        self.picture, self.origin, self._stroke = picture, origin, None
        self.replaced.emit()


class Stroke(QUndoCommand):
    def __init__(self, document: Document, changes: Changes) -> None:
        super().__init__()
        self._document = document
        self._before: Changes = {}
        self._after: Changes = {}
        self.add(changes)

    def add(self, changes: Changes) -> None:
        for tile in changes:
            self._before.setdefault(tile, self._document.maze.tiles[tile])
        self._after |= changes

    def redo(self) -> None:
        self._document.set_tiles(self._after)

    def undo(self) -> None:
        self._document.set_tiles(self._before)


class Replacement(QUndoCommand):
    """Holds whichever of the two mazes is not on screen, and swaps them either way."""

    def __init__(self, document: Document, picture: Picture) -> None:
        super().__init__()
        self._document = document
        self._other: Picture | PackedPicture = picture
        self._other_origin = Origin()
        self.holds_a_drawing = False

    def redo(self) -> None:
        other, origin, is_drawn_on = self._other, self._other_origin, self.holds_a_drawing
        self.holds_a_drawing = self._document.is_drawn_on and self._document.is_modified
        self._other, self._other_origin = (
            PackedPicture(self._document.picture),
            self._document.origin,
        )
        self._document.become(
            other if isinstance(other, Picture) else other.unpack(), origin, is_drawn_on=is_drawn_on
        )

    def undo(self) -> None:
        self.redo()


class PackedPicture:
    """A maze at about one bit a tile, so that a long history of large mazes stays small."""

    def __init__(self, picture: Picture) -> None:
        flat = picture.maze.flat
        self._shape, self._cellular = picture.maze.grid.shape, picture.cellular
        self._floor = np.packbits(flat)
        self._marked = np.flatnonzero(flat > np.uint8(Tile.FLOOR)).astype(np.int32)
        self._marks = flat[self._marked]

    def unpack(self) -> Picture:
        flat = np.unpackbits(self._floor, count=self._shape[0] * self._shape[1])
        flat[self._marked] = self._marks
        return Picture(Maze.from_grid(flat.reshape(self._shape)), self._cellular)
