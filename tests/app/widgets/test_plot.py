"""Plots."""

from itertools import combinations

import pytest
from PySide6.QtGui import QImage, QPainter

from app.widgets.plot import Plot
from core.text import Text


@pytest.mark.parametrize("longest", [97, 350_000, 16_000_000])
def test_the_numbers_under_a_narrow_plot_never_touch(qtbot, longest):
    qtbot.addWidget(plot := Plot(Text("Work")))
    plot.add_curve([0, longest], [0, longest], "red")
    plot.resize(210, 120)
    plot.grab()
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        *_, labels = plot.canvas.getAxis("bottom").generateDrawSpecs(painter)
    boxes = [box for box, *_ in labels]
    assert len(boxes) >= 2
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
