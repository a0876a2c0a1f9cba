"""Qt without a display, for the commands that draw to a file."""

import sys

from PySide6.QtGui import QGuiApplication


def start_qt() -> None:
    """Fonts need an application. PySide keeps it alive from here on."""
    if QGuiApplication.instance() is None:
        # Windows has no fonts offscreen, and needs no display anyway.
        platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
        QGuiApplication(["labyrinthe", *platform])
