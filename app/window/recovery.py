"""Copies of unsaved work, which outlive a process that dies."""

import json
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, Signal

from app.pages.editor.document import Document, MazeOrigin, PackedMaze
from app.widgets.controls import single_shot
from app.widgets.settings import settings
from core.errors import FileError, LabyrintheError
from core.files import Stamp, save_text
from core.maze import Maze
from core.text import Text

FIRST_LINE = "labyrinthe recovery 1"
DELAY_MILLISECONDS = 1000
# Where some work came from, and a function that writes it out, off the window's thread.
UnsavedWork = tuple[MazeOrigin, Callable[[], str]]


class Leftover(NamedTuple):
    """A copy left by a crash. Its file has `FIRST_LINE`, the origin, then what Save writes."""

    file: Path
    origin: MazeOrigin
    content: bytes


class Recovery(QObject):
    """Keeps the copies. Each window has its own files, and a lock that shows it is alive."""

    failed = Signal(object)  # a LabyrintheError, the first time that a copy cannot be written

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.sources: list[Callable[[], list[UnsavedWork]]] = [self._drawings]
        self.folder = Path(settings().fileName()).parent / "recovery"
        self._name = os.urandom(6).hex()
        self._lock = _lock_of(self.folder / self._name)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[bool] | None = None
        self._count, self._has_failed = 0, False
        self._timer = single_shot(self, DELAY_MILLISECONDS, self._keep)
        document.history.indexChanged.connect(self.keep_soon)
        document.edited.connect(self.keep_soon)
        document.replaced.connect(self.keep_now)
        document.saved.connect(self.keep_now)

    def keep_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def keep_now(self) -> None:
        self._timer.stop()
        drafts = [draft for source in self.sources for draft in source()]
        if drafts or self._count:
            self._writing = self._thread.submit(self._replace_copies, drafts, self._count)
            self._count = len(drafts)

    def flush(self) -> bool:
        """Write the copies now, and wait. Returns whether they could be written."""
        self.keep_now()
        return self._writing.result() if self._writing else True

    def close(self) -> None:
        """Remove the copies, once the user has saved their work or given it up."""
        self.sources = []
        self.flush()

    def leftovers(self) -> Iterator[Leftover]:
        """Yield the copies that crashes left, newest first. Each stays locked until the next."""
        with suppress(OSError):
            for file in sorted(self.folder.glob("*.recovery"), key=os.path.getmtime, reverse=True):
                lock = _lock_of(file.with_name(file.stem.partition("-")[0]))
                if lock.tryLock(0):
                    try:
                        with suppress(OSError, ValueError, TypeError, LookupError):
                            yield _read(file)
                    finally:
                        lock.unlock()

    def _drawings(self) -> list[UnsavedWork]:
        document = self._document
        hidden = (each.other for each in document.hidden_drawings)
        drafts: list[UnsavedWork] = [(MazeOrigin(), partial(_text_of, maze)) for maze in hidden]
        if document.is_modified:
            drafts.append((document.origin, partial(_text_of, document.maze)))
        return drafts

    def _keep(self) -> None:
        if self._writing and not self._writing.done():
            self._timer.start()
        else:
            self.keep_now()

    def _replace_copies(self, drafts: list[UnsavedWork], old_count: int) -> bool:
        def file(number: int) -> Path:
            return self.folder / f"{self._name}-{number}.recovery"

        try:
            self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            for number, (origin, text) in enumerate(drafts):
                kept = [origin.path and str(origin.path), origin.rewritable, origin.stamp]
                save_text(file(number), f"{FIRST_LINE}\n{json.dumps(kept)}\n{text()}")
            for number in range(len(drafts), old_count):
                file(number).unlink(missing_ok=True)
            if not drafts:
                self._lock.unlock()
        except (OSError, LabyrintheError):
            if not self._has_failed:
                self._has_failed = True
                problem = Text(
                    "No recovery copy can be kept in {folder}. Save your work often.",
                    folder=self.folder,
                )
                self.failed.emit(FileError(problem))
            return False
        return True


def _lock_of(stem: Path) -> QLockFile:
    lock = QLockFile(f"{stem}.lock")
    lock.setStaleLockTime(0)  # stale only once its process is gone, however old
    return lock


def _text_of(maze: Maze | PackedMaze) -> str:
    from core.formats import write_maze  # a first frame needs no file format

    return write_maze(maze if isinstance(maze, Maze) else maze.unpack())


def _read(file: Path) -> Leftover:
    first, kept, content = file.read_bytes().split(b"\n", 2)
    if first.decode() != FIRST_LINE:
        raise ValueError("a later version wrote it, and will offer it")
    path, rewritable, stamp = json.loads(kept)
    origin = MazeOrigin(path and Path(path), rewritable, stamp=stamp and Stamp(*stamp))
    return Leftover(file, origin, content)
