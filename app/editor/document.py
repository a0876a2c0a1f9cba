"""The open maze: where it came from, how it is counted, and its undo history."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from app.widgets.translation import tr
from core.arrays import Codes
from core.counting import as_drawn, by_tiles, recounted
from core.files import Stamp
from core.maze import FLOOR, Maze, Tile
from core.shapes import Unit
from core.text import Text

UNDO_LIMIT = 1000

_NOTHING_YET = Maze.blank(3, 3)

Changes = dict[int, int]  # the new code of each tile


@dataclass(frozen=True)
class MazeOrigin:
    path: Path | None = None
    # Save may write to `path` only if it is our own format, and loses nothing by it.
    rewritable: bool = False
    notes: tuple[Text, ...] = ()  # how the file was read
    stamp: Stamp | None = None  # of the file, when it was last read or written
    title: str = ""  # of an example or a scene
    is_supplied: bool = False  # by Labyrinthe, as an example is: the user did not make it
    # The picture that the maze was traced from: red, green and blue, top row first.
    backdrop: Codes | None = field(default=None, compare=False)

    @property
    def name(self) -> str:
        return self.title or (self.path.name if self.path else tr("Untitled maze"))

    @property
    def stem(self) -> str:
        """What to suggest as the name of a file made from this maze."""
        return self.path.stem if self.path else tr("maze")


class Document(QObject):
    edited = Signal()  # some tiles have changed, or the way in which they are counted
    replaced = Signal()  # it is another maze altogether
    saved = Signal()
    renamed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # As its file has it, and as the window draws and counts it.
        self.maze = self.drawn = _NOTHING_YET
        self.block_walls = False
        self._required: Unit | None = None
        self.origin = MazeOrigin(is_supplied=True)
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_LIMIT)
        self._stroke: Stroke | None = None
        self.is_drawn_on = False  # since it was opened, generated or saved

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def stem(self) -> str:
        return self.origin.stem

    @property
    def is_modified(self) -> bool:
        """Whether it holds strokes that no file has. A maze that was only generated does not."""
        return self.is_drawn_on and not self.history.isClean()

    @property
    def is_blank(self) -> bool:
        return self.maze is _NOTHING_YET

    @property
    def missing_end(self) -> Tile | None:
        """The start or, failing that, the exit, if the maze lacks it."""
        if self.maze.start is None:
            return Tile.START
        return None if Tile.EXIT in self.maze.kinds else Tile.EXIT

    @property
    def is_users_own(self) -> bool:
        """Whether the user made it, opened it from a file of theirs, or drew on it."""
        return self.is_drawn_on or not self.origin.is_supplied

    @property
    def hidden_drawings(self) -> list[Replacement]:
        """Mazes with unsaved strokes that were generated over, and live on only as an undo."""
        done = (self.history.command(number) for number in range(self.history.index()))
        return [each for each in done if isinstance(each, Replacement) and each.holds_a_drawing]

    def load(self, maze: Maze, origin: MazeOrigin, *, is_unsaved: bool = False) -> None:
        """Start afresh, with nothing to undo."""
        self.history.clear()
        self.history.setClean()
        if is_unsaved:
            self.history.resetClean()
        self.become(maze, origin, is_drawn_on=is_unsaved)

    def replace(self, maze: Maze, origin: MazeOrigin | None = None) -> None:
        """Put another maze here in a way that can be undone. It has no file yet."""
        self.history.push(Replacement(self, maze, origin or MazeOrigin()))

    def supply(self, maze: Maze, title: str, block_walls: bool | None = None) -> None:
        """Show a maze of ours, or a scene's, unless it is here already. It can be undone."""
        walls = None if block_walls == self.block_walls else block_walls
        if by_tiles(maze) != self.maze:
            self.history.push(
                Replacement(self, maze, MazeOrigin(title=title, is_supplied=True), walls)
            )
            return
        self.retitle(title)
        if walls is not None:
            self.set_block_walls(walls)

    def retitle(self, title: str) -> None:
        """Only a maze that was supplied, and has no file to be named after."""
        if self.origin.is_supplied and not self.origin.path:
            self.origin = replace(self.origin, title=title)
            self.renamed.emit()

    def set_block_walls(self, block_walls: bool) -> None:
        if block_walls != self.block_walls:
            self.block_walls = block_walls
            self._recount()

    def require(self, unit: Unit | None) -> None:
        """Count in the unit that a user's program names its places in, whatever the setting."""
        if unit is not self._required:
            self._required = unit
            self._recount()

    def _recount(self) -> None:
        before = self.drawn.shape
        in_blocks = self._required is Unit.TILE if self._required else self.block_walls
        self.drawn = as_drawn(self.maze, in_blocks)
        if self.drawn.shape != before:
            self.edited.emit()

    def mark_saved(self, maze: Maze, origin: MazeOrigin) -> None:
        if maze is self.maze:
            self.origin, self.is_drawn_on = origin, False
            self.history.setClean()
            self.saved.emit()

    def draw(self, changes: Changes) -> None:
        """Changes to `maze`. Until `end_stroke`, they are all undone together."""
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

    def set_tiles(self, changes: Changes, costs: Changes | None = None) -> None:
        tiles = np.fromiter(changes, np.intp)
        self.maze = self.maze.with_tiles(tiles, np.fromiter(changes.values(), np.uint8))
        if costs:
            self.maze = self.maze.with_costs(np.array([*costs.values()]), np.array([*costs]))
        self.drawn = recounted(self.drawn, self.maze, tiles)
        self.is_drawn_on = True
        self.edited.emit()

    def become(self, maze: Maze, origin: MazeOrigin, *, is_drawn_on: bool = False) -> None:
        self.maze, self.drawn = by_tiles(maze), as_drawn(maze, self.block_walls)
        self.origin, self.is_drawn_on = origin, is_drawn_on
        self._stroke = self._required = None
        self.replaced.emit()


class Stroke(QUndoCommand):
    def __init__(self, document: Document, changes: Changes) -> None:
        super().__init__()
        self._document = document
        self._before: Changes = {}
        self._after: Changes = {}
        # A wall or a special tile wipes a numbered cost, which an undo has to bring back.
        self._costs_before: Changes = {}
        self._costs_after: Changes = {}
        self.add(changes)

    def add(self, changes: Changes) -> None:
        self._costs_before = self._costs_of(changes) | self._costs_before
        for tile in changes:
            self._before.setdefault(tile, self._document.maze.tiles[tile])
        self._after |= changes

    def redo(self) -> None:
        self._document.set_tiles(self._after, self._costs_after)

    def undo(self) -> None:
        self._costs_after = dict.fromkeys(self._costs_before, 1) | self._costs_of(self._after)
        self._document.set_tiles(self._before, self._costs_before)

    def _costs_of(self, tiles: Changes) -> Changes:
        costs = self._document.maze.costs
        return {tile: costs[tile] for tile in tiles} if costs else {}


class Replacement(QUndoCommand):
    """Holds whichever of the two mazes is not on screen, and swaps them either way."""

    def __init__(
        self, document: Document, maze: Maze, origin: MazeOrigin, block_walls: bool | None = None
    ) -> None:
        super().__init__()
        self._other_walls = block_walls  # None leaves the way of drawing alone
        self._document, self._first, self.other_origin = document, [maze], origin
        self.holds_a_drawing = False

    def redo(self) -> None:
        maze = self._first.pop() if self._first else self.other.unpack()
        origin, is_drawn_on = self.other_origin, self.holds_a_drawing
        self.holds_a_drawing = self._document.is_modified
        self.other: PackedMaze = PackedMaze(self._document.maze)
        self.other_origin = self._document.origin
        if (walls := self._other_walls) is not None:
            self._other_walls, self._document.block_walls = self._document.block_walls, walls
        self._document.become(maze, origin, is_drawn_on=is_drawn_on)

    def undo(self) -> None:
        self.redo()


class PackedMaze:
    """A maze at about one bit a tile, so that a long history of large mazes stays small."""

    def __init__(self, maze: Maze) -> None:
        self._shape, self._floor = maze.shape, np.packbits(maze.flat)
        self._marked = np.flatnonzero(maze.flat > np.uint8(FLOOR)).astype(np.int32)
        self._marks = maze.flat[self._marked]
        self._rule, self._costs = maze.rule, zlib.compress(maze.costs, 1)

    def unpack(self) -> Maze:
        flat = np.unpackbits(self._floor, count=self._shape.size)
        flat[self._marked] = self._marks
        return Maze(
            self._shape, flat.tobytes(), rule=self._rule, costs=zlib.decompress(self._costs)
        )
