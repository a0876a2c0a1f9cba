"""Notices that a file has been saved, in place or by putting another in its stead."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from core.files import Stamp, stamp_of

# An editor saves in several moves: empty the file and write it, or write another and rename it.
SETTLING_MILLISECONDS = 25


class SaveWatcher(QObject):
    saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stamps: dict[Path, Stamp | None] = {}
        self._watcher, self._settling = QFileSystemWatcher(self), QTimer(self)
        self._settling.setSingleShot(True)
        self._settling.setInterval(SETTLING_MILLISECONDS)
        self._settling.timeout.connect(self._look)
        self._watcher.fileChanged.connect(self._stir)
        self._watcher.directoryChanged.connect(self._stir)

    def watch(self, files: Sequence[Path]) -> None:
        real = [each.resolve() for each in files]
        if real != list(self._stamps):
            self._stamps = {each: stamp_of(each) for each in real}
            self._renew()

    def _stir(self) -> None:
        """Other files of the folder must not put off the look."""
        if not self._settling.isActive():
            self._settling.start()

    def _renew(self) -> None:
        """A file that has been replaced is no longer watched, but its folder still is."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        wanted = {each for file in self._stamps for each in (file, file.parent) if each.exists()}
        if wanted:
            self._watcher.addPaths(list(map(str, wanted)))

    def _look(self) -> None:
        self._renew()
        stamps = {each: stamp_of(each) for each in self._stamps}
        is_saved = any(stamp and stamp != self._stamps[each] for each, stamp in stamps.items())
        self._stamps = stamps
        if is_saved:
            self.saved.emit()
