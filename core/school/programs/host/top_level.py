"""Runs the top level of a user's file a statement at a time, skipping those that cannot run.

Students leave demonstrations there: an import that is not installed, `input()`, a turtle.
"""

import __future__

import ast
import os
import sys
from collections.abc import Callable, Iterator
from types import CodeType, ModuleType
from typing import Any

from .crashes import describe_crash
from .loop_clock import LoopTimer
from .messages import TaskEnding
from .run_recorder import RunRecorder, StopProgram
from .source_files import is_notebook, python_in

_WINDOW_LIBRARIES = "turtle", "tkinter", "pygame"
_COMMON_PARTS = {"pygame": [".locals"], "tkinter": [".ttk", ".messagebox", ".filedialog"]}
# What `from turtle import *` and its like are expected to give.
_COMMON_NAMES = """
    Button Canvas Entry Frame Label Pen RawTurtle Screen Tk Turtle back backward begin_fill bgcolor
    bk bye circle clear clearscreen color colormode delay done dot down end_fill exitonclick fd
    fillcolor forward goto heading hideturtle home ht left listen lt mainloop onkey pd pencolor
    pendown pensize penup pos position pu reset right rt screensize seth setheading setpos
    setposition setup setworldcoordinates setx sety shape shapesize showturtle speed st stamp title
    tracer up update width write xcor ycor
"""


class _WouldOpenWindow(BaseException):
    """Ends a top-level statement that uses a library of windows."""


class _StandIn:
    """Takes the place of a library of windows and of all that it makes. It draws nothing."""

    def __init__(self, top_level: "TopLevel", library: str) -> None:
        self._top_level, self._library = top_level, library
        self.__all__ = _COMMON_NAMES.split()

    def __getattr__(self, name: str) -> "_StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object, **__: object) -> "_StandIn":
        self._top_level.note_window(self._library)
        return self

    def _itself(self, *_: object) -> "_StandIn":
        return self

    __getitem__ = __setitem__ = __neg__ = __add__ = __radd__ = __sub__ = __rsub__ = _itself
    __mul__ = __rmul__ = __truediv__ = __floordiv__ = __or__ = _itself

    def __iter__(self) -> Iterator[object]:
        return iter(())  # no events

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return (type(self._library, (), {"__getattr__": lambda *_: self}),)


class TopLevel:
    """A compiled file. Raises `SyntaxError` as Python would."""

    def __init__(self, path: str, endless_lines: tuple[int, ...]) -> None:
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            source, self._bad_cells = python_in(path, file.read())
        tree = ast.parse(source, path)
        returns = (each for each in ast.walk(tree) if isinstance(each, ast.Return))
        self.returns = {each.lineno: each for each in returns}
        self._path, self._endless_lines = path, endless_lines
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if is_notebook(path) else 0
        self._statements = [(each, self._compiled(each)) for each in _split(tree.body)]
        names = dict.fromkeys(name for _, code in self._statements for name in code.co_names)
        self.global_names = [name for name in names if not name.startswith("__")]
        self._skipped: list[TaskEnding] = []
        self._running: ast.stmt | None = None
        for library in _WINDOW_LIBRARIES:
            if not os.path.exists(f"{os.path.dirname(path)}/{library}.py"):  # noqa: PTH110, PTH120
                stand_in: Any = _StandIn(self, library)
                for part in "", *_COMMON_PARTS.get(library, ()):
                    sys.modules[library + part] = stand_in

    def _compiled(self, statement: ast.stmt) -> CodeType:
        module = LoopTimer(self._path).visit(ast.Module([statement], []))
        code: CodeType = compile(module, self._path, "exec", self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        return code

    def run(self, module: ModuleType, record: RunRecorder, before_each: Callable[[], None]) -> None:
        """Run it in a module, and leave in `record.skipped` what was skipped, and why."""
        skipped = [TaskEnding("bad cell", each.line, each.error) for each in self._bad_cells]
        record.skipped = self._skipped = skipped
        try:
            for statement, code in self._statements:
                before_each()
                self._running, first, last = statement, statement.lineno, statement.end_lineno or 0
                if self._endless_lines and any(first <= n <= last for n in self._endless_lines):
                    skipped.append(TaskEnding("never ends", first))
                    continue
                try:
                    exec(code, module.__dict__)
                except _WouldOpenWindow:
                    pass
                except StopProgram:
                    raise
                except BaseException as error:
                    crash = describe_crash(error, record)
                    is_inside = first <= (crash.line or 0) <= last
                    skipped.append(crash if is_inside else crash._replace(line=first))
        finally:
            self._running = None

    def note_window(self, library: str) -> None:
        """End the statement, which might wait for events for ever.

        A turtle may go on drawing nothing, and an assignment makes what the function may draw on.
        """
        if not self._running:
            return
        if not any(each.kind == "window" for each in self._skipped):
            self._skipped.append(TaskEnding("window", self._running.lineno, library))
        if library != "turtle" and not isinstance(self._running, ast.Assign):
            raise _WouldOpenWindow

    def failure_to_define(self, name: str) -> TaskEnding:
        """Say why a name is missing: the failure of the statement that should have defined it."""
        for statement, code in self._statements:
            is_star = isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*"
            if name in code.co_names or is_star:
                lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
                for crash in self._skipped:
                    if crash.line in lines and crash.kind not in ("window", "never ends"):
                        return crash
        # The name of a function on a grid is not known, if its cell cannot be read.
        for words in f"def {name}", "def ":
            for cell in self._bad_cells:
                if words in cell.text:
                    return TaskEnding("exception", cell.line, cell.error)
        return TaskEnding("undefined")


def _split(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Split each `import a, b` into two statements: one may be installed and the other not."""
    for statement in statements:
        if isinstance(statement, ast.Import):
            for name in statement.names:
                yield ast.copy_location(ast.Import([name]), statement)
        else:
            yield statement
