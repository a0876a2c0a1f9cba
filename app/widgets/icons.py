"""Icons, drawn from the SVG files in resources/icons in the colours of the theme."""

from functools import cache

from PySide6.QtGui import QIcon, QPixmap

from app.bundled_files import resource
from app.widgets import theme

_PIXELS = 96  # more than any screen asks for: Qt scales an icon down, but never up


def themed_icon(name: str) -> QIcon:
    """The icon in `resources/icons/NAME.svg`, which is a file from Material Design Icons."""
    colours = theme.current()
    return _icon(name, colours.text, colours.border)


@cache
def _icon(name: str, colour: str, disabled_colour: str) -> QIcon:
    svg = resource(f"icons/{name}.svg").read_text("utf-8")
    icon = QIcon()
    for mode, fill in (QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, disabled_colour):
        opening = f'<svg width="{_PIXELS}" height="{_PIXELS}" fill="{fill}"'
        pixmap = QPixmap()
        pixmap.loadFromData(svg.replace("<svg", opening).encode())
        icon.addPixmap(pixmap, mode)
    return icon
