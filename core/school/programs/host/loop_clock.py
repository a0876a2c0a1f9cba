"""Finds the line to blame when a limit stops a program: the loop that has long been running.

The line on which the limit falls is down to chance, and is often in a helper. So the user's code
is compiled with one more statement before each loop, which notes when the loop was entered.
"""

import ast
import builtins
from collections import Counter
from time import perf_counter
from typing import Any, NamedTuple

Line = tuple[str, int]  # a file, and a line in it


class _Loop(NamedTuple):
    file: str
    first: int
    last: int
    is_while: bool


_loops: list[_Loop] = []
_entered: dict[int, float] = {}  # when each of `_loops` was last entered
vars(builtins).update(__loop_entered__=_entered, __loop_clock__=perf_counter)


class LoopTimer(ast.NodeTransformer):
    """Adds the statement that notes the time before each loop of a file."""

    def __init__(self, file: str) -> None:
        self._file = file

    def visit(self, loop: ast.AST) -> Any:
        if isinstance(loop, ast.expr):  # it holds no statement, and may be deeply nested
            return loop
        if not isinstance(loop, ast.While | ast.For):
            return self.generic_visit(loop)
        (note,) = ast.parse(f"__loop_entered__[{len(_loops)}] = __loop_clock__()").body
        for node in ast.walk(note):
            vars(node).update(lineno=loop.lineno, end_lineno=loop.lineno)
        is_while = isinstance(loop, ast.While)
        _loops.append(_Loop(self._file, loop.lineno, loop.end_lineno or 0, is_while))
        self.generic_visit(loop)
        return [note, loop]


def line_to_blame(calls: list[Line], began: float) -> Line:
    """Choose a line, given that of each call in progress, outermost first, and the run's start."""
    half_way = (began + perf_counter()) / 2
    old = [loop for number, loop in enumerate(_loops) if began < _entered.get(number, 0) < half_way]
    running = [
        loop
        for file, line in calls
        for loop in old
        if loop.file == file and loop.first <= line <= loop.last
    ]
    if whiles := [loop for loop in running if loop.is_while]:
        return whiles[-1].file, whiles[-1].first
    # A `for` loop usually ends, so a recursion inside it is the likelier cause.
    otherwise = (running[-1].file, running[-1].first) if running else calls[-1]
    return recursive_call(calls) or otherwise


def recursive_call(calls: list[Line]) -> Line | None:
    """Give the line that has most calls in progress, if any has several."""
    return next((line for line, count in Counter(calls).most_common(1) if count > 1), None)
