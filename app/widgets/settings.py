"""What is remembered from one launch to the next."""

from PySide6.QtCore import QSettings


def settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "labyrinthe", "window")
