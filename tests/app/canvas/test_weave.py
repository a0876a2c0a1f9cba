"""A weave maze's crossings, as they are drawn on a screen and in a document."""

import numpy as np
import pytest
from PySide6.QtGui import QColor

from app.widgets.palette import LIGHT
from core.runs import generate
from tests.app.canvas.rendering import render, solved

SCALE = 40


@pytest.mark.parametrize("vectors", [False, True])
def test_a_bridge_has_rails_and_the_path_is_broken_under_it(qapp, vectors):
    maze = generate("exploration", 11, 9, 2, shape="weave")
    shape, picture = maze.shape, solved(maze)
    image = render(picture, SCALE, vectors=vectors, numbers=False)

    def seen(point):
        x, y = point.real * SCALE, (shape.extent[1] - point.imag) * SCALE
        return QColor(*image[round(y), round(x)].tolist()).name()

    def centre(tile):
        return complex(*(each[0] for each in shape.centres(np.array([tile]))))

    uses = set()
    for bridge, lower in zip(*shape.crossings, strict=True):
        middle = centre(bridge)
        over, under = ((centre(maze.neighbours(each)[0]) - middle) / 2 for each in (bridge, lower))
        is_over, is_under = bridge in picture.path, lower in picture.path
        uses.add((is_over, is_under))
        assert (seen(middle) == LIGHT.path) == is_over
        for way in -1, 1:
            assert (
                seen(middle + way * under * (shape.corridor_share + 0.05) + 0.6 * over)
                == LIGHT.wall
            )
            near, far = (seen(middle + way * under * each + 0.6 * over) for each in (1.02, 1.6))
            assert QColor(near).lightness() < QColor(far).lightness() - 15  # its shadow
            assert seen(middle + way * over * shape.corridor_share) != LIGHT.wall
            assert (seen(middle + way * under * 1.05) == LIGHT.path) == is_under
    assert uses >= {(True, False), (False, True), (False, False)}
