"""Follows a function line by line. Each *turn* is one line run, and the variables that it left."""

import sys
from collections.abc import Callable
from time import monotonic
from types import CodeType, FrameType, ModuleType
from typing import Any

from .messages import IN_SIGHT
from .run_recorder import RunRecorder
from .student_api import Given
from .variables import Variable

Tracer = Callable[[FrameType, str, Any], Any]

# The calls that looking at a variable may need, beyond the program's own.
_OUR_DEPTH = 50


class LineTracer:
    def __init__(self, record: RunRecorder, module: CodeType) -> None:
        self._record, self._path = record, module.co_filename
        self._global_names = [name for name in module.co_names if not name.startswith("__")]
        self._frames: list[FrameType] = []  # the user's calls in progress, outermost first
        self._line: int | None = None  # the one that is running
        self._is_unwinding = False
        self._variables: dict[str, Variable] = {}
        self._in_sight: list[str] = []

    def call(self, function: Callable[[Any], Any], argument: object) -> Any:
        sys.settrace(self._enter)
        try:
            return function(argument)
        except BaseException as error:
            sys.settrace(None)
            self._end_at(error)
            raise
        finally:
            sys.settrace(None)

    def _enter(self, frame: FrameType, event: str, _: object) -> Tracer | None:
        code = frame.f_code
        # A comprehension or a lambda is part of its line.
        if code.co_filename != self._path or code.co_name.startswith("<"):
            return None
        self._end_turn()
        self._frames.append(frame)
        return self._follow

    def _follow(self, frame: FrameType, event: str, _: object) -> Tracer | None:
        if event == "exception":
            self._is_unwinding = True
        elif event == "line":
            self._end_turn()
            self._line, self._is_unwinding = frame.f_lineno, False
        elif event == "return":
            self._end_turn()
            self._frames.pop()
            if self._frames and not self._is_unwinding:  # the rest of the caller's line
                self._line = self._frames[-1].f_lineno
        if self._record.turn_count >= self._record.task.lines:
            sys.settrace(None)
        return self._follow

    def _end_at(self, error: BaseException) -> None:
        """The line that failed gets a turn, even past the limit."""
        self._frames, entry = [], error.__traceback__
        while entry:
            if entry.tb_frame.f_code.co_filename == self._path:
                self._frames.append(entry.tb_frame)
                self._line = entry.tb_lineno
            entry = entry.tb_next
        if self._frames and (
            self._record.turn_count >= self._record.task.lines or isinstance(error, RecursionError)
        ):
            self._end_turn()

    def _end_turn(self) -> None:
        if self._line is None:
            return
        record, began, depth = self._record, monotonic(), sys.getrecursionlimit()
        sys.setrecursionlimit(depth + _OUR_DEPTH)
        try:
            self._note_variables()
        finally:
            sys.setrecursionlimit(depth)
        record.turns.append((self._line, record.step_count))
        record.turn_count += 1
        self._line = None
        if not record.verdict:
            record.deadline += monotonic() - began  # our time is not the program's

    def _note_variables(self) -> None:
        record = self._record
        values = self._values()
        if (names := list(values)) != self._in_sight:
            self._in_sight = names
            record.changes.append((record.turn_count, IN_SIGHT, names))
        for name, value in values.items():
            variable = self._variables.get(name) or self._variables.setdefault(name, Variable())
            if value is not variable.constant and (change := variable.change_to(value)):
                record.changes.append((record.turn_count, name, change))

    def _values(self) -> dict[str, Any]:
        """The file's variables, and those of the calls in progress. The innermost name wins."""
        frames = self._frames
        shared = frames[0].f_globals
        found = {name: shared[name] for name in self._global_names if name in shared}
        for frame in frames if len(frames) <= 4 else frames[:3] + frames[-1:]:
            found.update(frame.f_locals)
        values, module = {}, shared.get("__name__")
        for name, value in found.items():
            if callable(value) or isinstance(value, ModuleType | Given):
                continue
            if type(value).__module__ == module and (parts := getattr(value, "__dict__", None)):
                values.update({f"{name}.{part}": each for part, each in parts.items()})
            else:
                values[name] = value
        return values
