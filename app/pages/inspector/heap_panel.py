"""A search's heap as it really stands: a tree and, for the course's A*, the Tableau of φ."""

from collections.abc import Sequence
from time import monotonic

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.pages.inspector.heap_drawing import HeapDrawing, Node
from app.pages.inspector.panel import LEFT, TITLE
from app.widgets.controls import single_shot
from app.widgets.translation import number, tr
from core.maze import Maze, place
from core.replay import Playhead
from core.replay.heap import PUSHES, HeapEntry
from core.structures.weighted_position import WeightedPosition
from core.text import Text

LEVELS, LEVEL = 4, 2.1
SLOTS = 2**LEVELS - 1
CAPTIONS = 3 * TITLE + 0.3
PHI_ROW = 1.25  # the height of a row of the Tableau, in lines
# Steps that come quicker than this have their swaps highlighted, but not animated.
CALM_SECONDS = 0.45
# While the user draws, each move of the pointer makes a new run. Wait before rebuilding its heap.
SETTLE_MILLISECONDS = 120


class HeapPanel(HeapDrawing):
    lines = CAPTIONS + (LEVELS - 1) * LEVEL, CAPTIONS + LEVELS * (LEVEL + 0.3)

    def __init__(self) -> None:
        tip = Text("Each box is a place with its priority. Hover over one to find it on the maze.")
        super().__init__(tip)
        self.entries: list[HeapEntry] = []
        self.size_shown = 0
        self.is_exact = True
        self._is_push, self._outdated = False, 0
        self._position, self._shown_at = -1, 0.0
        self._pending: Playhead | None = None
        self._timer = single_shot(self, 0, self._read_heap)

    def inspect(self, playhead: Playhead) -> None:
        if playhead.position == self._position:
            return
        is_calm = monotonic() - self._shown_at > CALM_SECONDS
        is_next = playhead.position == self._position + 1
        delay = SETTLE_MILLISECONDS if self._position < 0 and playhead.at_end else 0
        self._position, self._shown_at = playhead.position, monotonic()
        self._pending = playhead
        self._read_heap(delay)
        if is_calm and is_next and self.route:
            self.play_swaps(None if self._is_push else self.size_shown)

    def _read_heap(self, delay: int = 0) -> None:
        """Read the heap. After a long jump it takes a few frames to rebuild, and shows empty."""
        playhead = self._pending
        if playhead is None:
            return
        self.entries, self.size_shown, self._outdated, self.is_exact = [], 0, 0, True
        self.show_heap({})
        if playhead.position and not playhead.heap.advance():
            self._timer.start(delay)
            return
        self._pending = None
        if step := playhead.step:
            heap, self._is_push = playhead.heap, step.event in PUSHES
            self.entries, self.is_exact, route = heap.top(SLOTS), heap.is_exact, heap.route()
            self.size_shown = heap.size if heap.is_exact else playhead.tally.open_size
            self._outdated = self.size_shown - playhead.tally.open_size
            self._show(playhead, route)

    def _show(self, playhead: Playhead, route: Sequence[int]) -> None:
        nodes = {}
        for slot in *range(len(self.entries)), *route:
            tile, priority = playhead.heap.entry(slot) if self.is_exact else self.entries[slot]
            value = tr("{number}", number=playhead.run.shown(priority))
            nodes[slot] = Node(value, place(playhead.maze, tile), tile)
        self.show_heap(nodes, route)

    def draw(self, painter: QPainter) -> None:
        size = number(self.size_shown) if self._pending is None else "…"
        if self._outdated:  # entries for places that were pushed again, at a lower cost
            size = tr("{size} (outdated: {count})", size=size, count=number(self._outdated))
        if self.is_exact:
            self.draw_title(painter, tr("The heap, lowest on top. Entries: {size}", size=size))
            self._draw_heap(painter)
        else:
            self._draw_ranking(painter, size)

    def _draw_heap(self, painter: QPainter) -> None:
        rule = tr("Of equal priorities, the newest goes first.")
        self.draw_title(painter, rule, TITLE * self.line)
        self._draw_tree_and_swaps(painter, 2 * TITLE, self.height() / self.line)

    def _draw_tree_and_swaps(self, painter: QPainter, top: float, bottom: float) -> None:
        """Draw between two heights, in lines. Short of room, the last level goes."""
        room, line = bottom - top - TITLE - 0.25, self.line
        levels = LEVELS if room >= LEVELS * LEVEL else LEVELS - 1
        tree = QRectF(0, (top + 0.2) * line, self.width(), room * line)
        self.draw_tree(painter, tree, levels, 2**levels - 1)
        self.draw_title(painter, self.swaps_in_words(), tree.bottom() + 0.1 * line)

    def swaps_in_words(self) -> str:
        if self.is_fast or not self.route:
            return ""
        fields = {"place": self.nodes[self.route[-1]].place, "slot": number(self.route[-1])}
        if not (count := len(self.route) - 1):
            return tr("{place} is in slot {slot}, with no swap.", **fields)
        if self._is_push:
            return tr("{place} rose to slot {slot}. Swaps: {count}", count=count, **fields)
        return tr("{place} sank to slot {slot}. Swaps: {count}", count=count, **fields)

    def _draw_ranking(self, painter: QPainter, size: str) -> None:
        self.draw_title(painter, tr("The heap, sorted. Entries: {size}", size=size))
        shown = min(2 * self.rows_within(TITLE), SLOTS - 1)
        for rank, node in list(self.nodes.items())[:shown]:
            box = self.cell(rank, 2, TITLE * self.line)
            self.draw_box(painter, box, f"{node.value}  {node.place}", node.tile, strong=not rank)


class TableauPanel(HeapPanel):
    """The course's heap: the tree, its Tableau of φ, and one φ decoded."""

    lines = HeapPanel.lines[0] + TITLE + 2 * PHI_ROW, HeapPanel.lines[0] + TITLE + 4 * PHI_ROW + 0.5

    def show_slots(self, slots: Sequence[int], maze: Maze, route: Sequence[int] = ()) -> None:
        """Show any list of values of φ, whether or not it is a right heap."""
        self.size_shown = len(slots)
        in_view = *range(min(len(slots), SLOTS)), *route
        self.show_heap({slot: phi_node(slots[slot], maze) for slot in in_view}, route)

    def _show(self, playhead: Playhead, route: Sequence[int]) -> None:
        if self.is_exact:
            self.show_slots(playhead.heap.slots(), playhead.maze, route)
        else:
            super()._show(playhead, route)

    def _draw_heap(self, painter: QPainter) -> None:
        line, self.pointed = self.line, None
        rows = min(4, self.rows_within(HeapPanel.lines[0] + TITLE, PHI_ROW))
        top = self.height() - (rows * PHI_ROW + TITLE) * line
        self._draw_tree_and_swaps(painter, TITLE, top / line - TITLE)
        self.draw_title(painter, tr("Its Tableau of φ. Hover to decode one."), top - TITLE * line)

        def box_of(slot: int) -> QRectF:
            cell = self.cell(min(slot, 2 * rows - 1), 2, top, PHI_ROW)
            return cell.adjusted(0.6 * line, 0, -0.5 * line, 0)  # beside its slot's number

        for slot in range(min(2 * rows, self.size_shown)):
            cell = self.cell(slot, 2, top, PHI_ROW)
            self.draw_text(painter, cell, str(slot), self.colours.muted, LEFT)
        self.draw_nodes(painter, box_of, 2 * rows, as_phi=True)
        last_line = QRectF(0, self.height() - TITLE * line, self.width(), TITLE * line)
        self.draw_text(painter, last_line, self.decoded(), self.colours.text, LEFT)

    def decoded(self) -> str:
        """Spell out the φ under the pointer, or else the one on top."""
        node = self.pointed or self.nodes.get(0)
        if node is None or node.phi is None:
            return ""
        return "{} → x {}, y {}, c {}, h {}".format(node.phi, *WeightedPosition.from_phi(node.phi))


def phi_node(phi: int, maze: Maze) -> Node:
    """Label a φ with its c + h and its place."""
    x, y, c, h = WeightedPosition.from_phi(phi)
    return Node(number(c + h), f"({x},\xa0{y})", maze.shape.cell_at((x, y)), phi)
