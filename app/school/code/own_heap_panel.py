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
        in_view = {
            slot: state.slots[slot] for slot in (*range(len(state.slots))[:SLOTS], *state.route)
        }
        if all(is_phi(each, maze) for each in in_view.values()):
            self.show_slots(state.slots, maze, state.route)
        else:
            self.show_heap({slot: Node(in_words(each, 16)) for slot, each in in_view.items()})
        if plays_swaps and self.route:
            self.play_swaps(None if state.is_push else state.size)

    def draw(self, painter: QPainter) -> None:
        size = number(self._state.size if self._state else 0)
        self.draw_title(painter, tr("Your heap, as your code left it. Entries: {size}", size=size))
        if all(node.phi is not None for node in self.nodes.values()):
            self._draw_heap(painter)
        else:
            bottom = self.height() / self.line - TITLE
            self._draw_tree_and_swaps(painter, TITLE, bottom + TITLE)
            words = tr("Some of these values are not the φ of a tile of floor.")
            self.draw_title(painter, words, bottom * self.line)
