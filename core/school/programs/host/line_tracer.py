"""Follows a function line by line. Each *turn* is one line run, and the variables that it left."""

import sys
from collections.abc import Callable
from types import CodeType, FrameType, ModuleType
from typing import Any

from .messages import Scope, VariableKey
from .run_recorder import RunRecorder
from .stopwatch import Stopwatch
from .student_api import ApiObject
from .variables import ATOMS, Variable

Tracer = Callable[[FrameType, str, Any], Any]

# The calls that looking at a variable may need, beyond the program's own.
_OUR_DEPTH = 50
# An inner function can change the variables of the outermost calls, so they are read at each turn.
_OUTER_CALLS = 3


class LineTracer:
    """Records lines and variables. Depth 0 is the file, and depth n the nth call in progress."""

    def __init__(self, record: RunRecorder, path: str, global_names: list[str]) -> None:
        self._record, self._path, self._global_names = record, path, global_names
        self._frames: list[FrameType] = []  # the user's calls in progress, outermost first
        self._line: int | None = None  # the one that is running
        self._is_unwinding = False
        self._limit_to_restore = 0  # of recursion, while we have raised it for our own calls
        self._variables: dict[VariableKey, Variable] = {}
        self._scopes: dict[int, Scope] = {}
        # A container that is passed down from call to call is recorded once, by the outermost.
        self._owners: dict[int, VariableKey] = {}
        self._held: dict[VariableKey, object] = {}

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        if self._record.turn_count < self._record.task.lines:
            sys.settrace(self._enter)
        try:
            return function(*arguments)
        except BaseException as error:
            sys.settrace(None)
            self._restore_limit()  # which fails when the program is at that very depth
            self._end_at(error)
            raise
        finally:
            sys.settrace(None)

    def _is_followed(self, code: CodeType) -> bool:
        """Whether it is a function of the user's. A comprehension or lambda is part of its line.

        So is a method of `Tableau`, which the course supplies.
        """
        is_part_of_line = code.co_name.startswith("<") or code.co_qualname.startswith("Tableau.")
        return code.co_filename == self._path and not is_part_of_line

    def _enter(self, frame: FrameType, event: str, _: object) -> Tracer | None:
        if not self._is_followed(frame.f_code):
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
        """Give a turn to the line that failed, even past the limit on lines."""
        self._frames, entry = [], error.__traceback__
        while entry:
            if self._is_followed(entry.tb_frame.f_code):
                self._frames.append(entry.tb_frame)
                self._line = entry.tb_lineno
            entry = entry.tb_next
        is_past_limit = self._record.turn_count >= self._record.task.lines
        if self._frames and (is_past_limit or isinstance(error, RecursionError)):
            self._end_turn(outer_calls=len(self._frames))

    def _end_turn(self, outer_calls: int = _OUTER_CALLS) -> None:
        if self._line is None:
            return
        record, depth = self._record, len(self._frames)
        self._limit_to_restore = sys.getrecursionlimit()
        sys.setrecursionlimit(self._limit_to_restore + _OUR_DEPTH)
        try:
            our_time = Stopwatch()
            noted: set[VariableKey] = set()
            for each in *range(min(depth, outer_calls + 1)), depth:
                self._note_scope(each, noted)
            record.turns.append((self._line, record.step_count, depth))
            record.turn_count += 1
            self._line = None
            record.stopwatch.leave_out(our_time)
        finally:
            self._restore_limit()

    def _restore_limit(self) -> None:
        if self._limit_to_restore:
            sys.setrecursionlimit(self._limit_to_restore)
            self._limit_to_restore = 0

    def _note_scope(self, depth: int, noted: set[VariableKey]) -> None:
        """Record what has changed in one call. `noted` has the variables read in this turn."""
        record, frame = self._record, self._frames[max(0, depth - 1)]
        keys = {}
        for name, value in self._values(frame, depth).items():
            key = keys[name] = self._key_of(depth, name, value)
            variable = self._variables.get(key) or self._variables.setdefault(key, Variable())
            if value is not variable.constant and key not in noted:
                noted.add(key)
                if change := variable.change_to(value):
                    record.changes.append((record.turn_count, key, change))
        called_on = self._frames[depth - 2].f_lineno if depth > 1 else 0
        scope = frame.f_code.co_name if depth else "", called_on, keys
        if scope != self._scopes.get(depth):
            self._scopes[depth] = scope
            record.scopes.append((record.turn_count, depth, scope))

    def _key_of(self, depth: int, name: str, value: object) -> VariableKey:
        key = depth, name
        if type(value) in ATOMS or type(value) is tuple:
            self._held.pop(key, None)
            return key
        owner = self._owners.get(id(value))
        if owner and owner[0] < depth and self._held.get(owner) is value:
            _, _, keys = self._scopes[owner[0]]
            if keys.get(owner[1]) == owner:
                return owner
        self._owners[id(value)], self._held[key] = key, value
        return key

    def _values(self, frame: FrameType, depth: int) -> dict[str, Any]:
        """Give the variables worth showing. A user's own object is shown by its attributes."""
        shared = frame.f_globals
        if depth:
            found = frame.f_locals
        else:
            found = {name: shared[name] for name in self._global_names if name in shared}
        values, module = {}, shared.get("__name__")
        for name, value in found.items():
            if callable(value) or isinstance(value, ModuleType | ApiObject):
                continue
            is_own = type(value).__module__ == module and type(value).__name__ != "Tableau"
            if is_own and (parts := getattr(value, "__dict__", None)):
                values.update({f"{name}.{part}": each for part, each in parts.items()})
            else:
                values[name] = value
        return values
