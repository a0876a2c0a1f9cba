"""Notices that a file has been saved, in place or by replacing it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from app.pages.playback.throttle import single_shot
from core.files import Stamp, stamp_of

# An editor saves in several moves: empty the file and write it, or write another and rename it.
SETTLING_MILLISECONDS = 25


class SaveWatcher(QObject):
    saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stamps: dict[Path, Stamp | None] = {}
        self._watcher = QFileSystemWatcher(self)
        self._settling = single_shot(self, SETTLING_MILLISECONDS, self._compare_stamps)
        self._watcher.fileChanged.connect(self._compare_soon)
        self._watcher.directoryChanged.connect(self._compare_soon)

    def watch(self, files: Sequence[Path]) -> None:
        """Report any later change to these files, in place of those watched so far."""
        self._stamps = {each.resolve(): stamp_of(each) for each in files}
        self._renew()

    def _compare_soon(self) -> None:
        """Start the wait once, so that changes to other files cannot keep putting it off."""
        if not self._settling.isActive():
            self._settling.start()

    def _renew(self) -> None:
        """Watch the files anew, with their folders: Qt drops a file that has been replaced."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        wanted = {each for file in self._stamps for each in (file, file.parent) if each.exists()}
        if wanted:
            self._watcher.addPaths(list(map(str, wanted)))

    def _compare_stamps(self) -> None:
        self._renew()
        stamps = {each: stamp_of(each) for each in self._stamps}
        is_saved = any(stamp and stamp != self._stamps[each] for each, stamp in stamps.items())
        self._stamps = stamps
        if is_saved:
            self.saved.emit()
