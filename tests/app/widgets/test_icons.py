from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QIcon

import app
from app.bundled_files import resource
from app.widgets import theme
from app.widgets.captions import themed_icon

NAMES = sorted(file.stem for file in resource("icons").glob("*.svg"))


@pytest.mark.parametrize("mode, role", [("Normal", "text"), ("Disabled", "border")])
def test_every_icon_is_drawn_in_the_colour_of_the_theme(qapp, mode, role):
    for name in NAMES:
        image = themed_icon(name).pixmap(48, QIcon.Mode[mode]).toImage()
        pixels = [image.pixelColor(x, y) for x in range(0, 48, 3) for y in range(48)]
        solid = {pixel.name() for pixel in pixels if pixel.alpha() == 255}
        assert solid == {QColor(getattr(theme.current(), role)).name()}, name
        assert any(pixel.alpha() == 0 for pixel in pixels), name


def test_every_icon_is_named_in_the_source():
    source = "".join(file.read_text("utf-8") for file in Path(app.__path__[0]).rglob("*.py"))
    assert [name for name in NAMES if f'"{name}"' not in source] == []
