"""Each on a real process. Those that hog or sleep do so within bounds, should a limit fail."""

import subprocess
import sys

import psutil
import pytest

from core.catalogue import GENERATORS, SOLVERS
from core.runs import Carving, Recipe, Solving
from core.school.programs import Limits, Program, ProgramError, Runner, task_queue
from core.work import finish
from tests.core.school.programs.kit import (
    HOOK,
    command,
    eventually,
    is_alive,
    outcome_of,
    words,
    written,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="signals are for Linux and macOS")

BAD = {
    "syntax": ("return (", "crash", 3, "SyntaxError on line 3: '(' was never closed"),
    "exception": ("[].pop()", "crash", 3, "IndexError on line 3: pop from empty list"),
    "spin": ("while True: pass", "endless", 3, "still running after 0.3 s"),
    "sleep": ("time.sleep(20)", "endless", 3, "still sleeping or waiting after 0.6 s"),
    "explore": ("while 1: maze.neighbours(maze.start)", "endless", 3, "after 5,000 steps"),
    "recursion": ("return solve(maze)", "crash", 3, "more than 1,000 deep"),
    "flood": ("while True: print('x' * 999)", "endless", 3, "more than 100,000 characters"),
    "raw flood": ("while True: os.write(1, b'x' * 999)", "endless", 3, "more than 100,000 char"),
    "input": ("input('Name?')", "crash", 3, "it called input()"),
    "exit": ("sys.exit(0)", "crash", 3, "exit() instead of returning"),
    "hard exit": ("os._exit(3)", "crash", None, "exit status 3"),
    "number": ("return 42", "illegal", None, "It returned 42, and not a list of places."),
    "text": ("return 'NNE'", "illegal", None, "returned 'NNE'"),
    "one place": ("return maze.start", "illegal", None, "holds 1, but a place is two integers"),
    "backwards": ("return [*maze.exits, maze.start]", "illegal", None, "The path is backwards"),
    "floats": ("return [(1.5, 1)]", "illegal", None, "holds (1.5, 1)"),
    "far away": ("return [maze.start, (10**30, 1)]", "illegal", None, "leaves the maze"),
    "endless path": ("return iter(lambda: maze.start, 0)", "endless", None, "5,000 steps"),
    "nothing": ("pass", "missed", None, "solve reached its end without returning a path"),
    "misspelt": (
        "maze.exit",
        "crash",
        3,
        "'exit'. It has cost, distance, exits, neighbours, start",
    ),
    "no place": ("maze.neighbours(8)", "crash", 3, "8 is not a place"),
    "outside": ("maze.cost(0, (-1, 1))", "crash", 3, "(-1, 1) is outside the maze"),
}


@pytest.mark.parametrize(("body", "status", "line", "message"), BAD.values(), ids=BAD)
def test_a_bad_program_gets_a_plain_message(tmp_path, body, status, line, message):
    spelling = written(tmp_path, f"import os, sys, time\ndef solve(maze):\n    {body}\n")
    seconds = 0.3 if "0.3" in message else 0.1 if "0.6" in message else 10
    outcome = outcome_of(spelling, seconds=seconds, steps=5000, output=100_000)
    assert (outcome.status, outcome.line) == (status, line)
    assert message in words(outcome.reason)


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (
            "robot.turn_left(); robot.forward()",
            "illegal",
            "Line 1: It walks into a wall from (1, 1).",
        ),
        ("robot.forward()", "missed", "It stops at (1, 2), short of an exit."),
        ("yield", "illegal", "walk must be a plain function, without yield."),
    ],
)
def test_a_bad_walk_gets_a_plain_message(tmp_path, body, status, message):
    outcome = outcome_of(written(tmp_path, f"def walk(robot): {body}"))
    assert (outcome.status, words(outcome.reason)) == (status, message)


@pytest.mark.parametrize(
    ("name", "encoding", "start"),
    [("mine", "cp1252", "Line 2: "), ("mine", "utf-16", ""), ("tools", "cp1252", "Line 1: ")],
)
def test_a_file_that_python_cannot_decode_is_named(tmp_path, name, encoding, start):
    spelling = written(tmp_path, "from tools import solve")
    (tmp_path / f"{name}.py").write_text("def solve(maze):\n    print('fini à')", encoding)
    message = f"{start}Python cannot read the text of {name}.py: save it as UTF-8."
    assert words(outcome_of(spelling).reason) == message


def test_a_crash_in_a_file_beside_it_names_both_lines(tmp_path):
    written(tmp_path, "import random\ndef go():\n\n    random.choice([])", "tools.py")
    reason = words(
        outcome_of(written(tmp_path, "from tools import go\nsolve = lambda _: go()")).reason
    )
    assert reason.startswith("IndexError on line 2: ") and reason.endswith(" (tools.py:4)")


def test_a_backwards_resoud_is_blamed_for_its_own_jump(tmp_path):
    outcome = outcome_of(written(tmp_path, "def resoud(L): return [(5, 1), (4, 1), (1, 1)]"))
    assert words(outcome.reason) == "The path jumps from (1, 1) to (4, 1)."


@posix
def test_time_spent_off_the_processor_is_not_counted(tmp_path):
    source = """
        import os, subprocess
        def solve(maze):
            me = os.getpid()  # held still, as on a busy machine
            subprocess.run(f"kill -STOP {me}; sleep 0.5; kill -CONT {me}; sleep 0.1", shell=True)
    """
    assert outcome_of(written(tmp_path, source), seconds=0.4).status == "missed"


def test_a_commands_own_processor_time_is_counted(tmp_path):
    outcome = outcome_of(command(tmp_path, "run", "while True: pass"), seconds=0.3)
    assert words(outcome.reason) == "It was still running after 0.3 s."


@pytest.mark.parametrize("protocol", ["", "run"])
def test_a_memory_hog_is_ended_and_a_modest_program_is_not(tmp_path, protocol):
    limit = 700 if sys.platform == "win32" else 80  # an emulated Wine adds much to each process

    def outcome(megabytes, seconds):
        source = f"""
            import time
            def solve(maze=None):
                hoard = b'x' * ({megabytes} << 20)
                time.sleep({seconds})
            if __name__ == "__main__":
                solve()
        """
        spelling = command(tmp_path, protocol, source) if protocol else written(tmp_path, source)
        return outcome_of(spelling, megabytes=limit)

    assert f"more than {limit} MB" in words(outcome(limit + 10, 20).reason)
    assert outcome(10, 0.25).status == "missed"


def test_a_child_that_it_leaves_running_is_ended(tmp_path):
    source = """
        import pathlib, subprocess, sys
        def solve(maze):
            child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
            pathlib.Path(__file__).with_name("child").write_text(str(child.pid))
    """
    assert outcome_of(written(tmp_path, source)).status == "missed"
    child = int((tmp_path / "child").read_text())
    assert eventually(lambda: not psutil.pid_exists(child))


@posix
def test_a_program_that_the_system_ends_says_so(tmp_path):
    source = "import os\ndef solve(maze): os.kill(os.getpid(), 15)"
    assert "SIGTERM" in str(outcome_of(written(tmp_path, source)).reason)


@pytest.mark.parametrize(
    "body",
    [
        "for _ in range(200):\n            try: time.sleep(0.1)\n            except: pass",
        "sum(range(10**9))",  # one call, during which no other thread runs
    ],
    ids=["catching everything", "holding the interpreter"],
)
def test_one_that_will_not_stop_is_killed_and_the_next_maze_is_served(tmp_path, monkeypatch, body):
    monkeypatch.setattr(task_queue, "PATIENCE_SECONDS", 0.6)
    source = f"import time\ndef solve(maze):\n    if maze.start == (1, 1):\n        {body}"
    other = HOOK.with_ends(start=(1, 2))
    with Runner(Program.named(written(tmp_path, source))) as runner:
        outcomes = runner.solve_each([HOOK, other], Limits(seconds=0.2))
        assert [each.status for each in outcomes if each] == ["endless", "missed"]


def test_a_generator_that_crashes_keeps_its_steps(tmp_path):
    source = "def generate(grid):\n    grid.join((0, 0), (0, 1))\n    grid.join((0, 0), (1, 1))"
    run = Carving(Recipe(GENERATORS.choose(written(tmp_path, source)), 3, 3, 1))
    with pytest.raises(ProgramError, match=r"line 3: \(0, 0\) and \(1, 1\) are not neighbours"):
        finish(run.complete(chunk=512))
    assert len(run.trace) == 3


# Writes down its own process, a child, and a grandchild that has left the session and its parent.
FAMILY = """
import os, subprocess, sys, time
def solve(maze=None):
    child = subprocess.Popen(["sleep", "20"])
    runaway = subprocess.run(
        ["sh", "-c", "sleep 20 >/dev/null & echo $!"],
        stdout=subprocess.PIPE, start_new_session=sys.platform == "linux",
    )
    with open(__file__ + ".new", "w") as file:
        print(os.getpid(), os.getppid(), child.pid, int(runaway.stdout), file=file)
    os.rename(__file__ + ".new", __file__ + ".family")
    {then}
if __name__ == "__main__":
    solve()
"""


def family_in(folder):
    file = folder / "mine.py.family"
    return list(map(int, file.read_text().split())) if file.exists() else []


def spelt(folder, protocol, then="time.sleep(20)"):
    source = FAMILY.format(then=then)
    return command(folder, protocol, source) if protocol else written(folder, source)


@posix
@pytest.mark.parametrize("protocol", ["", "run"])
@pytest.mark.parametrize(
    ("then", "status"), [("pass", "missed"), ("print('x' * 9999); time.sleep(20)", "endless")]
)
def test_its_children_end_with_it_or_at_a_limit(tmp_path, protocol, then, status):
    assert outcome_of(spelt(tmp_path, protocol, then), output=1000).status == status
    assert [is_alive(each) for each in family_in(tmp_path)] == [False] * 4


@posix
def test_stop_ends_it_and_its_children(tmp_path):
    job = Solving(HOOK, SOLVERS.choose(spelt(tmp_path, ""))).complete(chunk=512)
    while not family_in(tmp_path):
        next(job)
    assert all(map(is_alive, family_in(tmp_path)))
    job.close()
    assert not any(map(is_alive, family_in(tmp_path)))


@posix
def test_they_all_end_when_labyrinthe_is_killed(tmp_path):
    code = "import sys; from core.runs import *; solve(generate('prim', 2, 2, 1), sys.argv[1])"
    with subprocess.Popen([sys.executable, "-c", code, spelt(tmp_path, "")]) as labyrinthe:
        assert eventually(lambda: family_in(tmp_path))
        labyrinthe.kill()
    program, _, *children = family_in(tmp_path)  # the supervisor is left for the system to bury
    assert eventually(lambda: not any(map(is_alive, [program, *children])), seconds=5)
