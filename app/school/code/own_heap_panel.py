"""The heap of a student's A*, slot for slot as their code left it."""

from PySide6.QtGui import QPainter

from app.pages.inspector.heap_drawing import Node
from app.pages.inspector.heap_panel import SLOTS, TableauPanel
from app.pages.inspector.panel import TITLE
from app.widgets.translation import number, tr
from core.maze import Maze
from core.school.programs.debug_log import HeapState
from core.school.programs.value_display import in_words, is_phi


class OwnHeapPanel(TableauPanel):
    """Decodes the slots if they are values of φ, and otherwise writes them as they are."""

    _state: HeapState | None = None

    def show_state(self, state: HeapState, maze: Maze, *, plays_swaps: bool) -> None:
        if state == self._state:
            return
        self._state, self._is_push = state, state.is_push
        first = state.slots[:SLOTS]
        if all(is_phi(each, maze) for each in (*first, *(state.slots[at] for at in state.route))):
            self.show_slots(state.slots, maze, state.route)
        else:
            self.show_heap(dict(enumerate(Node(in_words(each, 20)) for each in first)))
        if plays_swaps and self.route:
            self.play_swaps(None if state.is_push else state.size)

    def draw(self, painter: QPainter) -> None:
        size = number(self._state.size if self._state else 0)
        self.draw_title(painter, tr("Your heap, as your code left it. Entries: {size}", size=size))
        if all(node.phi is not None for node in self.nodes.values()):
            self._draw_heap(painter)
            return
        words = tr("Some of these values are not the φ of a tile of floor.")
        self.draw_title(painter, words, TITLE * self.line)
        for slot, node in self.nodes.items():
            box = self.cell(slot, 3, 2 * TITLE * self.line)
            self.draw_box(painter, box, f"[{slot}]  {node.value}", None, strong=not slot)
