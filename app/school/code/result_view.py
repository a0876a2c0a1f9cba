"""Shows what a check has to say about one exercise or case, with a wrong heap drawn as a tree."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.pages.inspector.heap_drawing import HeapDrawing, Node
from app.pages.inspector.panel import TITLE
from app.school.code.source_editor import code_font
from app.widgets.controls import STRETCH, boxed, column, label, row, scrolling
from app.widgets.translation import tr
from core.school.checking.sheets import HEAP_CAPTIONS
from core.text import Text

MOST_CHARACTERS, MOST_SLOTS = 6000, 31


class ResultView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.words = label(wrap=True), label(wrap=True)
        self.heading.setStyleSheet("font-weight: bold")
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.words.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.trees = [HeapTree(each) for each in HEAP_CAPTIONS]
        parts = column(self.heading, self.words, row(*self.trees, spacing=16), STRETCH, margin=8)
        self.setLayout(column(scrolling(boxed(parts))))

    def say(
        self, heading: str, words: str, heaps: tuple[list[str], list[str]] | None = None
    ) -> None:
        """Show a text and, if `heaps` is given, the student's heap beside a right one."""
        self.heading.setText(heading)
        self.words.setFont(code_font() if "\n" in words else self.font())  # it may hold a maze
        self.words.setText(words[:MOST_CHARACTERS])
        theirs, right = heaps or ([], [])
        for tree, heap in zip(self.trees, (theirs, right), strict=True):
            tree.show_beside(heap, right, min(max(len(theirs), len(right)), MOST_SLOTS))
            tree.setVisible(heaps is not None)


class HeapTree(HeapDrawing):
    def __init__(self, title: Text) -> None:
        super().__init__(Text("The slots that differ from the right heap's are red"))
        self._title, self._slots, self._levels = title, 0, 2

    def show_beside(self, heap: list[str], right: list[str], slots: int) -> None:
        """Show the first `slots` of a heap, and mark those that differ from the right heap's."""
        self._slots, self._levels = slots, max(2, slots.bit_length())
        self.setFixedHeight(round((TITLE + 2 * self._levels) * self.line))
        self.show_heap(
            {
                slot: Node(value, is_wrong=right[slot : slot + 1] != [value])
                for slot, value in enumerate(heap[:slots])
            }
        )

    def draw(self, painter: QPainter) -> None:
        top = TITLE * self.line
        self.draw_text(painter, QRectF(0, 0, self.width(), top), tr(self._title), self.colours.text)
        tree = QRectF(self.rect()).adjusted(2, top + 2, -2, -2)
        self.draw_tree(painter, tree, self._levels, self._slots)
