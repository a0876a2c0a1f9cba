"""Catches all that a program prints, however it does so."""

import builtins
import io
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

from .run_recorder import RunRecorder, StopProgram

# Written after a program's own output, to learn when all of that has been read.
MARK = b"\0end of output\0"
_print = print


class Output:
    """Takes the place of standard output and error, which the host's children inherit."""

    def __init__(self, current: Callable[[], RunRecorder | None]) -> None:
        self._current = current
        self._source, self._sink = os.pipe()
        self._has_caught_up = threading.Event()
        for stream in 1, 2:
            os.dup2(self._sink, stream)
        threading.Thread(target=self._read, daemon=True).start()

    def redirect_python(self) -> None:
        """Make `print` skip the pipe, so that its text is tied to the line that printed it."""
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(
                _Printer(self._current), "utf-8", "backslashreplace", "\n", write_through=True
            )
            for _ in range(2)
        )
        record = self._current()
        builtins.print = _print if record and record.task.output_shown else _print_to_files_only

    def catch_up(self) -> None:
        self._has_caught_up.clear()
        os.write(self._sink, MARK)
        self._has_caught_up.wait(0.2)

    def _read(self) -> None:
        while data := os.read(self._source, 65_536):
            if (record := self._current()) and (text := data.replace(MARK, b"")):
                record.last_words = (record.last_words + text)[-1000:]
                record.write(text)
            if MARK in data:
                self._has_caught_up.set()


def _print_to_files_only(*values: object, **options: Any) -> None:
    """Take the place of `print` when output is dropped, so that printing takes none of its time."""
    stream = options.get("file") or sys.stdout
    if not isinstance(getattr(stream, "buffer", None), _Printer):
        _print(*values, **options)


class _Printer(io.RawIOBase):
    name = "<output>"

    def __init__(self, current: Callable[[], RunRecorder | None]) -> None:
        self._current = current

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if record := self._current():
            if record.verdict and record.is_running:
                raise StopProgram
            record.write(bytes(data))
        return len(data)
