"""What the tests of programs share."""

import os
import sys
import time
from pathlib import Path
from textwrap import dedent

from core.catalogue import SOLVERS
from core.runs import Solving
from core.school.programs import DebugLog, Limits, Program, Runner, debug_log_of, with_debug_log
from core.school.programs.debug_log import OutputSink
from core.school.programs.program import quoted
from core.work import finish
from tests.core.oracle import CASES, drawn

PROGRAMS, HERE = CASES / "programs", Path(__file__).parent
# Three cells by two. The only path is (0, 0), (0, 1), (1, 1), (1, 0), (2, 0).
HOOK = drawn("#######", "#     #", "# # ###", "#D#  S#", "#######")


def written(folder, source, name="mine.py"):
    file = folder / name
    file.write_text(dedent(source).lstrip("\n"), encoding="utf-8")
    return str(file)


def command(folder, protocol, source):
    return f"{protocol}:{quoted(sys.executable)} -S {quoted(written(folder, source))}"


def outcome_of(spelling, maze=HOOK, **limits):
    """One run's outcome. With a limit on `output`, what it prints is kept, as in the debugger."""
    output_sink = OutputSink([], DebugLog()) if "output" in limits else None
    with Runner(Program.named(spelling), output_sink) as runner:
        return finish(runner.solve(maze, Limits(**limits)))


def watch(spelling, maze=HOOK):
    """The whole run, and its debug log."""
    run = Solving(maze, with_debug_log(SOLVERS.choose(spelling)))
    finish(run.complete())
    return run, debug_log_of(run.choice)


def words(text):
    return str(text).replace("\xa0", " ")


def eventually(condition, seconds=10):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return bool(condition())


def is_alive(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True
