"""Keeps Qt from asking Wine 8 for the desktop's settings, which aborts it. This is not shipped."""

import sys

# Only in Labyrinthe's own process, and only when it will draw: Qt is slow to import.
if "-I" in sys.orig_argv and ("export" in sys.orig_argv or sys.executable.endswith("pythonw.exe")):
    from PySide6.QtGui import QGuiApplication

    QGuiApplication.setDesktopSettingsAware(False)
