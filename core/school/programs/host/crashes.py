"""Describes an exception that a user's program has raised."""

import os
import sys
from importlib.util import decode_source
from opcode import opmap

from .loop_clock import recursive_call
from .messages import TaskEnding
from .run_recorder import RunRecorder
from .student_api import Grid, Maze, Robot


def describe_crash(error: BaseException, record: RunRecorder) -> TaskEnding:
    """Describe an exception, with the innermost line of the user's file that it went through."""
    path = record.setup.source
    line, beside, entry, calls = None, "", error.__traceback__, []
    is_raised = False  # by a `raise`, whose words may mean anything
    while entry:
        file = entry.tb_frame.f_code.co_filename
        if line and entry.tb_frame.f_code.co_qualname.startswith("Tableau."):
            break  # the course gives that class, so the fault is in the line that uses it
        is_raised = entry.tb_frame.f_code.co_code[entry.tb_lasti] == opmap["RAISE_VARARGS"]
        if file == path:
            line, beside = entry.tb_lineno, ""
            calls.append((file, line))
        elif line and record.is_own_file(file):
            beside = f" ({os.path.basename(file)}:{entry.tb_lineno})"  # noqa: PTH119
        entry = entry.tb_next
    if isinstance(error, RecursionError):  # the limit often falls in a helper
        _, line = recursive_call(calls) or (path, None)
    name = type(error).__name__
    if isinstance(error, SyntaxError):
        file = error.filename or ("" if line else path)  # Python does not always name it
        line = error.lineno if file == path else line
        if file and (bad_line := _undecodable_line(file)) is not None:
            return TaskEnding("not UTF-8", (bad_line or None) if file == path else line, file)
        if file == path:
            return TaskEnding("exception", line, f"{name}: {error.msg}")
    if name in ("RecursionError", "MemoryError", "SystemExit"):
        return TaskEnding(name, line, str(sys.getrecursionlimit()))
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return TaskEnding("input", line)
    try:
        message = " ".join(str(error)[:300].split())
    except Exception:
        message = ""
    if isinstance(error, AttributeError) and isinstance(error.obj, Maze | Robot | Grid):
        message += ". It has " + ", ".join(each for each in dir(error.obj) if each[0] != "_")
    words = (f"{name}: {message}" if message else name) + beside
    return TaskEnding("raised" if is_raised else "exception", line, words)


def _undecodable_line(file: str) -> int | None:
    """Find the first line that Python cannot decode: 0 for the whole file, or None."""
    try:
        with open(file, "rb") as stream:  # noqa: PTH123 (pathlib is slow to import)
            source = stream.read()
        if b"\0" in source:  # UTF-16
            return 0
        decode_source(source)
    except UnicodeDecodeError as error:
        return source.count(b"\n", 0, error.start) + 1
    except SyntaxError:  # in the first two lines, where Python looks for the encoding's name
        return 1 if not source.partition(b"\n")[0].isascii() else 2
    except OSError:
        pass
    return None
