"""Compare files, report their errors, and save them so that a failure never leaves half of one."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from core.errors import FileError, LabyrintheError
from core.text import Text
from core.work import Job


class Stamp(NamedTuple):
    """A file's size, time and identity, which tell whether it has been written to since."""

    size: int
    changed: int  # in nanoseconds
    inode: int


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_size, status.st_mtime_ns, status.st_ino)


def is_same_file(first: Path | None, second: Path | None) -> bool:
    """Whether two paths lead to one file, however they name it."""
    try:
        return bool(first and second and first.samefile(second))
    except OSError:
        return False


def cannot_read(name: Path | str, error: OSError) -> FileError:
    reason = error.strerror or str(error)
    if isinstance(error, PermissionError) and os.path.isdir(name):  # noqa: PTH112 (never raises)
        reason = os.strerror(errno.EISDIR)  # Windows says only that permission is denied
    return FileError("{name}: The file cannot be read ({reason}).", name=name, reason=reason)


@contextmanager
def errors_named(name: Path | str) -> Iterator[None]:
    """Put the file's name in front of any error that reading it raises."""
    try:
        yield
    except LabyrintheError as error:
        error.text = Text("{name}: {problem}", name=name, problem=error.text)
        error.args = (error.text,)
        raise
    except OSError as error:
        raise cannot_read(name, error) from error


def cannot_write(path: Path | str, cause: str | None) -> FileError:
    return FileError("Cannot write {name}: {cause}.", name=path, cause=cause)


@contextmanager
def replacing(path: Path | str) -> Iterator[Path]:
    """Give a temporary file to write. It takes the place of `path` only if all goes well."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".labyrinthe-{os.urandom(6).hex()}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise FileError("Cannot write {name}: it is not an ordinary file.", name=path)
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft.touch(exist_ok=False)
        try:
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error.strerror or str(error)) from error


def save_text(path: Path | str, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def save_job(path: Path, making: Job[bytes]) -> Job[None]:
    """Save what a job makes. If it fails or is cancelled, the old file stays as it was."""
    with replacing(path) as draft:
        draft.write_bytes((yield from making))
        yield 1.0  # a last chance to cancel
