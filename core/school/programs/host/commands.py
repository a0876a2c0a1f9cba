"""Runs a command in any language, and reads what it prints."""

import os
import re
import signal
import subprocess
import sys
import threading
from array import array
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import IO

from .messages import NOWHERE, MazeTables, TaskEnding
from .mms_protocol import Mouse
from .output import MARK
from .process_tree import kill, processor_seconds, with_descendants
from .run_recorder import RunRecorder
from .student_api import Places

_LONGEST_LINE = 4096
_PLACE = re.compile(rb"\s*(?:(explore|open)\s+)?([-+]?\d{1,9})\s+([-+]?\d{1,9})\s*", re.IGNORECASE)
_ALMOST_A_PLACE = re.compile(rb"[\s(\[]*\d+\s*[,;]\s*\d+.{0,20}")
_SAYING = re.compile(rb"\s*say\s+(\S.*?)\s*", re.IGNORECASE)


class Command:
    """A running shell command. It is over when its own process is, whatever that has started."""

    def __init__(self, line: str) -> None:
        source, self._sink = os.pipe()
        self._output = os.fdopen(source, "rb")
        self.process = subprocess.Popen(
            line,
            bufsize=0,
            shell=True,
            stdin=subprocess.PIPE,
            stdout=self._sink,
            stderr=2,
            start_new_session=True,
            # So that a Python program's output is not held back in a buffer.
            env={**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"},
        )
        assert self.process.stdin
        self._input: IO[bytes] = self.process.stdin
        threading.Thread(target=self._mark_the_end, daemon=True).start()

    def tell(self, text: str) -> None:
        data = memoryview(text.encode())
        with suppress(OSError, ValueError):  # it has ended without listening
            while data:
                data = data[self._input.write(data) :]

    def tell_all(self, text: str) -> None:
        """Write its whole input, from a thread: it may print much first, or never read."""

        def feed() -> None:
            self.tell(text)
            self._input.close()

        threading.Thread(target=feed, daemon=True).start()

    def lines(self) -> Iterator[bytes]:
        for line in iter(partial(self._output.readline, _LONGEST_LINE), b""):
            text, is_last, _ = line.partition(MARK)
            if text:
                yield text
            if is_last:
                return

    def close(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        elif self.process.poll() is None:
            kill(with_descendants(self.process.pid))
        self._output.close()
        self._input.close()

    def _mark_the_end(self) -> None:
        self.process.wait()
        with suppress(OSError):
            os.write(self._sink, MARK + b"\n")
        os.close(self._sink)


def run_command(record: RunRecorder) -> TaskEnding:
    if not record.task.tables:
        return TaskEnding("done")
    tables = MazeTables(*record.task.tables)
    record.start_clock()
    before = _seconds_of_commands()
    command = Command(record.setup.source)
    record.stopwatch.read_command = partial(processor_seconds, command.process.pid)
    follow = _drive_mouse if record.task.role == "mms" else _read_path
    try:
        ending = follow(command, record, tables)
        status = command.process.wait()
    finally:
        command.close()
        record.seconds_of_command = max(0.0, _seconds_of_commands() - before)
    as_in_a_shell = status if status > 0 else 128 - status
    return TaskEnding("status", detail=str(as_in_a_shell)) if status else ending


def _seconds_of_commands() -> float:
    """Return the processor time that the commands which this host started have used."""
    if sys.platform == "win32":  # where `os.times` gives 0 for children
        from .windows_job import seconds_of_other_processes

        return seconds_of_other_processes()
    return sum(os.times()[2:4])


def _drive_mouse(command: Command, record: RunRecorder, tables: MazeTables) -> TaskEnding:
    mouse = Mouse(record, tables)
    for line in command.lines():
        if answer := mouse.answer(line.decode(errors="replace")):
            command.tell(answer + "\n")
    return TaskEnding("walk", tiles=mouse.walk.tobytes())


def _read_path(command: Command, record: RunRecorder, tables: MazeTables) -> TaskEnding:
    command.tell_all(tables.text)
    path, find, events = array("i"), Places(tables).find, record.events
    waiting: set[int] = set()
    here, almost = tables.start, b""
    for line in command.lines():
        match = _PLACE.fullmatch(line)
        tile = find(int(match[2]), int(match[3])) if match else NOWHERE
        if match and not match[1]:
            path.append(tile)
            if len(path) > record.task.steps:
                record.halt("steps")
        elif match and tile != NOWHERE:
            here = tile
            if not tables.tiles[tile]:
                record.note(events.LOOK, tile)
            elif match[1].lower() == b"open":
                record.note(events.IMPROVE if tile in waiting else events.OPEN, tile)
                waiting.add(tile)
            else:
                record.note(events.CLOSE if tile in waiting else events.EXPLORE, tile)
                waiting.discard(tile)
        elif saying := _SAYING.fullmatch(line):
            record.count_output(len(line))
            record.sayings.append(saying[1].decode(errors="replace")[:300])
            record.note(events.SAY, here)
        else:
            record.write(line)
            if not almost and (near := _ALMOST_A_PLACE.match(line)):
                almost = near[0].strip()
    return TaskEnding("path", detail=almost.decode(errors="replace"), tiles=path.tobytes())
