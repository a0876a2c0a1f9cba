"""A plot in the application's colours."""

from collections.abc import Sequence
from math import ceil, log10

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

    def add_curve(
        self, xs: Sequence[float], ys: Sequence[float], colour: str, *, dots: bool = False
    ) -> pyqtgraph.PlotDataItem:
        symbol = {"symbol": "o", "symbolSize": 7, "symbolBrush": colour, "symbolPen": None}
        pen = pyqtgraph.mkPen(colour, width=2)
        return self.canvas.plot(xs, ys, pen=pen, antialias=True, **(symbol if dots else {}))
