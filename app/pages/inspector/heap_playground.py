"""A heap of plain numbers, on which to try pushes and pops."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.pages.inspector.heap_drawing import HeapDrawing, Node
from app.pages.inspector.panel import LEFT, ROW, TITLE
from app.widgets.controls import STRETCH, button, column, label, resized, row
from app.widgets.forms import spin_box
from app.widgets.palette import Palette
from app.widgets.translation import tr
from core.school.practice import heap_steps
from core.school.practice.heap_steps import CAPACITY, COURSE_HEAP, LARGEST_VALUE, HeapChange
from core.text import Text

FIRST_VALUE = 21  # the course's own example
# The size of the drawing, in lines of text, before it is enlarged to fill its room.
ACROSS, DOWN = 30, 17
PAPER_WIDTH = 900


class PlaygroundDrawing(HeapDrawing):
    def __init__(self, palette: Palette | None = None) -> None:
        super().__init__(Text("The heap as a tree, and the Tableau that holds it"))
        self._palette = palette

    @property
    def colours(self) -> Palette:
        return self._palette or super().colours

    def show_change(self, change: HeapChange) -> None:
        nodes = {slot: Node(str(value)) for slot, value in enumerate(change.values)}
        self.show_heap(nodes, change.route)

    @property
    def magnification(self) -> float:
        fitting = min(self.width() / ACROSS, self.height() / DOWN) / self.fontMetrics().height()
        return min(fitting, 2)

    def draw(self, painter: QPainter) -> None:
        line, colours = self.line, self.colours
        top = self.height() - (2 * TITLE + ROW) * line
        # The fifth level appears only once it is needed.
        levels = max(4, len(self.nodes).bit_length())
        height = min(top - line, 3.2 * levels * line)
        tree = QRectF(0, (top - height) / 2, self.width(), height)
        self.draw_tree(painter, tree, levels, min(2**levels - 1, CAPACITY))
        title = tr("Its Tableau. The children of slot i are slots 2i + 1 and 2i + 2.")
        area = QRectF(0, top, self.width(), TITLE * line)
        self.draw_text(painter, area, title, colours.muted, LEFT, size=0.7)
        top += TITLE * line
        box_of = partial(self.cell, per_row=CAPACITY, top=top)
        self.draw_nodes(painter, box_of, CAPACITY)
        for slot in self.nodes:
            under = self.cell(slot, CAPACITY, top + ROW * line, TITLE)
            self.draw_text(painter, under, str(slot), colours.muted, size=0.7)


def draw_heap(painter: QPainter, area: QRectF, change: HeapChange, palette: Palette) -> None:
    """Draw a heap of numbers on any device."""
    drawing = PlaygroundDrawing(palette)
    drawing.show_change(change)
    scale = area.width() / PAPER_WIDTH
    drawing.resize(PAPER_WIDTH, round(area.height() / scale))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.topLeft())
    painter.scale(scale, scale)
    drawing.draw(painter)
    painter.restore()


class HeapPlayground(QWidget):
    """A heap to push to and pop from. `values` that already make a heap keep their slots."""

    def __init__(self, values: Sequence[int] = COURSE_HEAP, suggestion: int = FIRST_VALUE) -> None:
        super().__init__()
        self._first = heap_steps.at_rest(values)
        self.drawing = PlaygroundDrawing()
        self.sentence = label(style="sentence", wrap=True)
        self.number = spin_box(Text("The number to push"), 0, LARGEST_VALUE, suggestion)
        tip = Text("Add the number at the end, and let it rise")
        self.push_button = button(Text("Push"), tip, self.push)
        tip = Text("Take the top, and let the last number sink from there")
        self.pop_button = button(Text("Pop"), tip, self.pop)
        again = button(Text("Start Again"), Text("Go back to the first heap"), self.reset)
        controls = row(STRETCH, self.number, self.push_button, self.pop_button, again, STRETCH)
        self.setLayout(column(self.sentence, self.drawing, controls, margin=12, spacing=10, grow=1))
        self.reset()

    @property
    def values(self) -> tuple[int, ...]:
        return self.change.values

    def reset(self) -> None:
        self._show(self._first)

    def push(self) -> None:
        if len(self.values) < CAPACITY:
            self._show(heap_steps.push(self.values, self.number.value()))
            self.drawing.play_swaps()

    def pop(self) -> None:
        if self.values:
            self._show(heap_steps.pop(self.values))
            self.drawing.play_swaps(came_from=len(self.values))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.number.hasFocus():
            self.push()
            self.number.selectAll()
        else:
            event.ignore()

    def _show(self, change: HeapChange) -> None:
        self.change = change
        self.drawing.show_change(change)
        self.push_button.setEnabled(len(change.values) < CAPACITY)
        self.pop_button.setEnabled(bool(change.values))
        self.refresh_look()

    def refresh_look(self) -> None:
        self.sentence.setFont(resized(self.font(), 1.2))
        self.sentence.setFixedHeight(round(3.2 * self.sentence.fontMetrics().lineSpacing()))
        full = f" {tr('The Tableau is full.')}" if len(self.values) == CAPACITY else ""
        self.sentence.setText(tr(_account(self.change)) + full)


def _account(change: HeapChange) -> Text:
    if not change.route:
        if change.popped is not None:
            return Text("Popped {top}. The heap is empty.", top=change.popped)
        return Text(
            "No number is greater than its parent, so the greatest is on top. "
            "Equal numbers are never swapped."
        )
    fields = {
        "value": change.values[change.route[-1]],
        "slot": change.route[0],
        "top": change.popped,
        "passed": ", ".join(map(str, change.passed)),
        "count": len(change.swaps),
    }
    if change.popped is None and change.swaps:
        return Text(
            "Pushed {value} into slot {slot}. It rises past each smaller parent: {passed}. "
            "Swaps: {count}.",
            **fields,
        )
    if change.popped is None:
        return Text("Pushed {value} into slot {slot}. No smaller number is above it.", **fields)
    if change.swaps:
        return Text(
            "Popped {top}. The last number, {value}, takes its place, and sinks past its greater "
            "child each time: {passed}. Swaps: {count}.",
            **fields,
        )
    return Text(
        "Popped {top}. The last number, {value}, takes its place, and no greater one is below it.",
        **fields,
    )
