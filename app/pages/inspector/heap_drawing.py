"""A heap as a tree or as a row of slots, with an entry that rises or sinks one swap at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QLineF, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter

from app.canvas.glyphs import round_pen
from app.pages.inspector.panel import Panel
from core.replay.heap import position_in_tree
from core.text import Text

SWAP_MILLISECONDS = 600
REST = 0.35  # the share of that time for which nothing moves, so that the two can be compared
_GLIDE = QEasingCurve(QEasingCurve.Type.InOutSine)


BoxOf = Callable[[int], QRectF]  # gives the rectangle of a slot


class Node(NamedTuple):
    """One entry of a heap, as it is drawn."""

    value: str
    place: str = ""
    tile: int | None = None
    phi: int | None = None
    is_wrong: bool = False


class HeapDrawing(Panel):
    """Draws a heap as it is after its swaps, with their route highlighted."""

    def __init__(self, tip: Text) -> None:
        super().__init__(tip)
        self.nodes: Mapping[int, Node] = {}
        self.route: Sequence[int] = ()
        self.pointed: Node | None = None  # the one that was last drawn under the pointer
        self._stops: Sequence[int] = ()  # the slots that the moving entry goes through
        self.animation = QVariantAnimation(self)
        self.animation.valueChanged.connect(lambda: self.update())
        self.animation.finished.connect(self.update)

    def show_heap(self, nodes: Mapping[int, Node], route: Sequence[int] = ()) -> None:
        """Show a heap. `nodes` has, by slot, those in view and all of those on the `route`."""
        self.animation.stop()
        self.nodes, self.route = nodes, route
        self.update()

    def play_swaps(self, came_from: int | None = None) -> None:
        """Animate the swaps. After a pop, the entry first goes to the top from `came_from`."""
        self._stops = self.route if came_from is None else (came_from, *self.route)
        if (legs := len(self._stops) - 1) > 0:
            self.animation.setStartValue(0.0)
            self.animation.setEndValue(float(legs))
            self.animation.setDuration(legs * SWAP_MILLISECONDS)
            self.animation.start()

    def journeys(self) -> Iterator[tuple[int, int, int, float]]:
        """Yield each node's slot, the two slots that it is moving between, and how far it is."""
        route, stops = self.route, self._stops
        yield from ((slot, slot, slot, 0) for slot in self.nodes if slot not in route)
        if self.animation.state() != QVariantAnimation.State.Running:
            yield from ((slot, slot, slot, 0) for slot in route)
            return
        clock: float = self.animation.currentValue()
        first_swap = len(stops) - len(route)
        for leg, (slot, before) in enumerate(pairwise(route), first_swap):
            yield slot, before, slot, _eased(clock - leg)
        leg = min(int(clock), len(stops) - 2)
        yield route[-1], stops[leg], stops[leg + 1], _eased(clock - leg)

    def draw_tree(self, painter: QPainter, area: QRectF, levels: int, slots: int) -> None:
        """Draw the first `slots` slots as a tree. Deeper ones lie below the last level."""
        pitch = area.height() / levels
        has_places = any(node.place for node in self.nodes.values())
        height = min(0.84 * pitch, self.line * (1.8 if has_places else 1.5))
        pitch = (area.height() - height) / (levels - 1)

        @cache
        def box_of(slot: int) -> QRectF:
            across, level = position_in_tree(slot)
            share = area.width() / 2 ** min(level, levels - 1) - self.line / 8
            width = min(share, self.line * (3.4 if has_places else 2.2))
            y = area.top() + min(level, levels) * pitch
            return QRectF(area.left() + area.width() * across - width / 2, y, width, height)

        colours = self.colours
        for slot in range(1, min(slots, len(self.nodes))):
            parent = (slot - 1) // 2
            if slot in self.route and parent in self.route:
                painter.setPen(round_pen(colours.line, self.line / 6))
            else:
                painter.setPen(QColor(colours.muted))
            below, above = box_of(slot), box_of(parent)
            line = QLineF(below.center().x(), below.top(), above.center().x(), above.bottom())
            painter.drawLine(line)
        self.draw_nodes(painter, box_of, slots)

    def draw_nodes(
        self, painter: QPainter, box_of: BoxOf, slots: int, *, as_phi: bool = False
    ) -> None:
        """Draw the first `slots` slots in their boxes, with their values and places, or their φ."""
        colours = self.colours
        for slot, source, target, share in self.journeys():
            if opacity := (1 - share) * (source < slots) + share * (target < slots):
                node, first, last = self.nodes[slot], box_of(source), box_of(target)
                box = QRectF(
                    first.topLeft() * (1 - share) + last.topLeft() * share,
                    first.size() * (1 - share) + last.size() * share,
                )
                text, footnote = (str(node.phi), "") if as_phi else (node.value, node.place)
                if box.contains(self.pointer):
                    self.pointed = node
                painter.setOpacity(opacity)
                self.draw_box(
                    painter,
                    box,
                    text,
                    node.tile,
                    strong=node.is_wrong or (target if share > 0.5 else source) == 0,
                    tint=colours.path if node.is_wrong else None,
                    outline=colours.line if slot in self.route[-1:] else None,
                    footnote=footnote,
                )
        painter.setOpacity(1)


def _eased(share: float) -> float:
    return _GLIDE.valueForProgress(min(max((share - REST) / (1 - REST), 0), 1))
