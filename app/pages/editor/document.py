"""The open maze: where it came from, how it is counted, and its undo history."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from app.widgets.banner import ButtonAction
from app.widgets.translation import tr
from core.algorithms import Choice
from core.algorithms.remedies import remedy_for
from core.counting import as_drawn, by_tiles, recounted
from core.files import Stamp
from core.maze import FLOOR, Maze, Tile
from core.runs import Recipe
from core.scene import Look
from core.shapes import Need, Unit
from core.structures.arrays import Codes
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
    recipe: Recipe | None = field(default=None, compare=False)  # that it was generated from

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
    look_changed = Signal()  # the overlays of a search

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # As its file has it, and as the window draws and counts it.
        self.maze = self.drawn = _NOTHING_YET
        self.block_walls = self.shows_parents = False
        self.shades_costs = True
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
    def possible_offers(self) -> frozenset[Need]:
        """The needs of a solver that the maze meets, or that `remedy_for` can supply."""
        diagonals = [Need.EIGHT_MOVES] * self.maze.shape.is_grid
        always = Need.FOUR_MOVES, Need.EVEN_COSTS, Need.COSTS_ABOVE_ZERO
        return self.drawn.offers.union(diagonals, always)

    @property
    def is_users_own(self) -> bool:
        """Whether the user made it, opened it from a file of theirs, or drew on it."""
        return self.is_drawn_on or not self.origin.is_supplied

    @property
    def hidden_drawings(self) -> list[Replacement]:
        """The unsaved drawings that another maze has replaced. Only Undo brings them back."""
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
            origin = MazeOrigin(title=title, is_supplied=True)
            self.history.push(Replacement(self, maze, origin, walls))
            return
        self.retitle(title)
        if walls is not None:
            self.set_block_walls(walls)

    def retitle(self, title: str) -> None:
        """Name the maze, if it was supplied by Labyrinthe and has no file to be named after."""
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

    @property
    def _is_in_blocks(self) -> bool:
        return self._required is Unit.TILE if self._required else self.block_walls

    def _recount(self) -> None:
        before = self.drawn.shape
        self.drawn = as_drawn(self.maze, self._is_in_blocks)
        if self.drawn.shape != before:
            self.edited.emit()

    def mark_saved(self, maze: Maze, origin: MazeOrigin) -> None:
        if maze is self.maze:
            self.origin, self.is_drawn_on = origin, False
            self.history.setClean()
            self.saved.emit()

    def draw(self, changes: Changes, cost: int | None = None) -> None:
        """Change some tiles, and their cost. Until `end_stroke`, it is all undone together."""
        if not changes:
            return
        top = self.history.index() - 1
        costs = {} if cost is None else dict.fromkeys(changes, cost)
        # A stroke cannot go on once it has been undone, or saved half-way.
        if not (self._stroke and self.is_modified and self.history.command(top) is self._stroke):
            self._stroke = Stroke(self, changes, costs)
            self.history.push(self._stroke)
        else:
            self._stroke.add(changes, costs)

    def end_stroke(self) -> None:
        self._stroke = None

    def rework(self, maze: Maze) -> None:
        """Edit the whole maze at once, to change its moves for example. It can be undone."""
        if maze != self.maze:
            self.history.push(Rework(self, maze))

    def remedy(self, solvers: Iterable[Choice]) -> ButtonAction | None:
        """Offer the change of maze that would let one of these solvers run, if any."""
        for solver in solvers:
            if remedy := remedy_for(solver.algorithm, self.drawn):
                tip = Text("Change the maze. Undo brings it back")
                return ButtonAction(remedy.label, tip, partial(self.rework, remedy.maze))
        return None

    def offer_to_exchange_ends(self, shown: str) -> ButtonAction | None:
        """Offer the exchange if the text that is `shown` says how the ends were chosen."""
        if not self.origin.notes:
            return None
        from core.formats.ends import with_ends_exchanged  # a launch reads no file
        from core.formats.reader_types import chose_the_start

        def exchange() -> None:
            exchanged = Text("The start and the exit were exchanged.")
            notes = tuple(exchanged if chose_the_start(n) else n for n in self.origin.notes)
            self.history.push(Rework(self, with_ends_exchanged(self.maze), notes))

        if not any(chose_the_start(note) and tr(note) in shown for note in self.origin.notes):
            return None
        if self.maze.start is None or len(self.maze.exits) != 1:
            return None
        tip = Text("Make the exit the start, and the start the exit")
        return ButtonAction(Text("Exchange Them"), tip, exchange)

    def show_search(self, *, parents: bool | None = None, cost_shading: bool | None = None) -> None:
        """Switch the overlays of a search, on every page. None leaves one as it is."""
        self.shows_parents = self.shows_parents if parents is None else parents
        self.shades_costs = self.shades_costs if cost_shading is None else cost_shading
        self.look_changed.emit()

    def with_overlays(self, look: Look) -> Look:
        return replace(look, parents=self.shows_parents, cost_shading=self.shades_costs)

    # For the undo commands

    def set_tiles(self, changes: Changes, costs: Changes) -> None:
        tiles = np.fromiter(changes, np.intp)
        maze = self.maze.with_tiles(tiles, np.fromiter(changes.values(), np.uint8))
        if maze.costs or any(cost != 1 for cost in costs.values()):
            values = np.fromiter(costs.values(), np.intp)
            maze = maze.with_costs(values, np.fromiter(costs, np.intp))
        self._edit(maze, recounted(self.drawn, maze, tiles))

    def set_maze(self, maze: Maze) -> None:
        self._edit(by_tiles(maze), as_drawn(maze, self._is_in_blocks))

    def _edit(self, maze: Maze, drawn: Maze) -> None:
        self.maze, self.drawn, self.is_drawn_on = maze, drawn, True
        self.edited.emit()

    def become(self, maze: Maze, origin: MazeOrigin, *, is_drawn_on: bool = False) -> None:
        self.maze, self.drawn = by_tiles(maze), as_drawn(maze, self.block_walls)
        self.origin, self.is_drawn_on = origin, is_drawn_on
        self._stroke = self._required = None
        self.replaced.emit()


class Swap(QUndoCommand):
    """An edit that swaps its own state with the document's, so undo and redo are the same."""

    def undo(self) -> None:
        self.redo()


class Stroke(Swap):
    """Changes the codes and the costs of some tiles."""

    def __init__(self, document: Document, codes: Changes, costs: Changes) -> None:
        super().__init__()
        self._document, self._codes, self._costs = document, codes, costs

    def add(self, codes: Changes, costs: Changes) -> None:
        """Draw some more. A tile that is changed twice keeps its first state, for Undo."""
        old_codes, old_costs = self._present(codes)
        self._codes, self._costs = old_codes | self._codes, old_costs | self._costs
        self._document.set_tiles(codes, costs)

    def redo(self) -> None:
        other = self._codes, self._costs
        self._codes, self._costs = self._present(self._codes)
        self._document.set_tiles(*other)

    def _present(self, tiles: Changes) -> tuple[Changes, Changes]:
        maze = self._document.maze
        costs = {tile: maze.costs[tile] if maze.costs else 1 for tile in tiles}
        return {tile: maze.tiles[tile] for tile in tiles}, costs


class Rework(Swap):
    """Edits a whole maze at once. Any `notes` replace those on how its file was read."""

    def __init__(self, document: Document, maze: Maze, notes: tuple[Text, ...] = ()) -> None:
        super().__init__()
        self._document, self._other, self._notes = document, PackedMaze(maze), notes

    def redo(self) -> None:
        document, origin = self._document, self._document.origin
        if self._notes and origin.notes:  # saving drops them
            document.origin, self._notes = replace(origin, notes=self._notes), origin.notes
        maze, self._other = self._other.unpack(), PackedMaze(document.maze)
        document.set_maze(maze)


class Replacement(Swap):
    """Puts another maze, with its origin, in the document."""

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


class PackedMaze:
    """Packs a maze to about one bit a tile, so that a long history of large mazes stays small."""

    def __init__(self, maze: Maze) -> None:
        self._shape, self._floor = maze.shape, np.packbits(maze.flat)
        self._marked = np.flatnonzero(maze.flat > np.uint8(FLOOR)).astype(np.int32)
        self._marks = maze.flat[self._marked]
        self._rule, self._costs = maze.rule, zlib.compress(maze.costs, 1)

    def unpack(self) -> Maze:
        flat = np.unpackbits(self._floor, count=self._shape.size)
        flat[self._marked] = self._marks
        costs = zlib.decompress(self._costs)
        return Maze(self._shape, flat.tobytes(), rule=self._rule, costs=costs)
