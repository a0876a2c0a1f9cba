"""What is remembered from one launch to the next. No value in the file can stop a launch."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QSettings

T = TypeVar("T")

RECENT_FILES = 8


def settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "labyrinthe", "window")


def recall(key: str, read: Callable[[Any], T], default: T) -> T:
    """Parse a setting with `read`, or return `default` if it is missing or damaged."""
    try:
        value = settings().value(key)
        return default if value is None else read(value)
    except Exception:  # damage can raise almost anything, in Qt's reading or in `read`
        return default


def is_set(key: str) -> bool:
    return recall(key, lambda value: value in (True, "true"), False)


def recent_files() -> list[Path]:
    def read(text: str) -> list[Path]:
        paths = map(Path, json.loads(text))
        return [path for path in paths if path.is_absolute() and "\0" not in str(path)]

    return recall("recent", read, list[Path]())[:RECENT_FILES]


def remember_file(path: Path) -> None:
    paths = dict.fromkeys(map(str, (path.resolve(), *recent_files())))
    settings().setValue("recent", json.dumps(list(paths)[:RECENT_FILES]))
