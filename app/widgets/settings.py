"""What is remembered from one launch to the next."""

import json
from pathlib import Path

from PySide6.QtCore import QSettings

RECENT_FILES = 8


def settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "labyrinthe", "window")


def recent_files() -> list[Path]:
    return [Path(each) for each in json.loads(str(settings().value("recent", "[]")))]


def remember_file(path: Path) -> None:
    paths = dict.fromkeys(map(str, (path.absolute(), *recent_files())))
    settings().setValue("recent", json.dumps(list(paths)[:RECENT_FILES]))
