"""Qt without a display, for the commands that draw to a file."""

import sys


def start_qt(language: str = "en") -> None:
    """Start an application without a display, since fonts need one. PySide keeps it alive."""
    from PySide6.QtWidgets import QApplication  # here, so that `--help` does not load Qt

    from app.widgets.translation import set_language

    if QApplication.instance() is None:
        # Windows has no fonts offscreen, and needs no display anyway.
        platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
        QApplication(["labyrinthe", *platform])
    set_language(language)
