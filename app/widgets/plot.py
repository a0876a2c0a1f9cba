"""A plot in the application's colours."""

from collections.abc import Sequence
from math import ceil, log2, log10

import pyqtgraph
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import column, label, resized
from app.widgets.translation import number
from core.text import Text


class _Axis(pyqtgraph.AxisItem):  # type: ignore[misc]
    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        decimals = max(0, ceil(-log10(spacing) - 1e-9))
        return [number(value, decimals) for value in values]

    def generateDrawSpecs(self, painter: QPainter) -> object:
        """Drop the labels that would touch, which pyqtgraph lets through on a short axis."""
        if not (specs := super().generateDrawSpecs(painter)):
            return specs
        line, ticks, labels = specs
        kept: list[tuple[QRectF, int, str]] = []
        for box, flags, text in labels:
            if not any(box.adjusted(-3, 0, 3, 0).intersects(other) for other, *_ in kept):
                kept.append((box, flags, text))
        return line, ticks, kept


class Plot(QWidget):
    def __init__(self, title: Text) -> None:
        super().__init__()
        self._ends: list[float] = []
        axes = {side: _Axis(side) for side in ("left", "bottom")}
        self.canvas = caption(pyqtgraph.PlotWidget(axisItems=axes), tip=title)
        self.canvas.setMouseEnabled(x=False, y=False)
        self.canvas.setMenuEnabled(False)
        self.canvas.hideButtons()
        self.canvas.setMinimumSize(150, 90)
        self.canvas.setAcceptDrops(False)
        self.canvas.getPlotItem().setContentsMargins(0, 6, 10, 0)
        self.setLayout(column(label(title, "muted", wrap=True), self.canvas, spacing=0))
        self.refresh_look()

    def refresh_look(self) -> None:
        colours = theme.current()
        self.canvas.setBackground(colours.panel)
        for side in "left", "bottom":
            axis = self.canvas.getAxis(side)
            axis.setPen(colours.border)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=resized(self.font(), 0.85), maxTickLevel=1)
            axis.enableAutoSIPrefix(False)

    def show_range(self, right: float, top: float) -> None:
        """Make the axes run from 0 to these values at least, whatever the curves."""
        # Rounded up by a ninth at most, so that growing axes are seldom laid out again.
        ends = [2 ** (ceil(8 * log2(max(each, 1))) / 8) for each in (right, top)]
        if ends != self._ends:
            self._ends = ends
            self.canvas.setRange(xRange=(0, ends[0]), yRange=(0, ends[1]), padding=0.02)

    def add_line(self, colour: str) -> pyqtgraph.PlotCurveItem:
        """Add an empty curve that is quick to change, and that the axes do not follow."""
        line = pyqtgraph.PlotCurveItem(pen=pyqtgraph.mkPen(colour, width=2), antialias=True)
        self.canvas.addItem(line, ignoreBounds=True)
        return line

    def add_curve(
        self, xs: Sequence[float], ys: Sequence[float], colour: str, *, dots: bool = False
    ) -> pyqtgraph.PlotDataItem:
        symbol = {"symbol": "o", "symbolSize": 7, "symbolBrush": colour, "symbolPen": None}
        pen = pyqtgraph.mkPen(colour, width=2)
        return self.canvas.plot(xs, ys, pen=pen, antialias=True, **(symbol if dots else {}))
