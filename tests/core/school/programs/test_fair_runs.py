"""What is harmless changes no outcome, what is assumed is said, and the right line is blamed."""

import json
import random
from itertools import permutations, product

import pytest

from core.school.programs import Limits, Program, Role, Runner
from core.work import finish
from tests.core.oracle import CASES, drawn, random_maze
from tests.core.school.programs.kit import HOOK, outcome_of, watch, words, written

BFS = (CASES / "honest" / "grid_comes_last.py").read_text()
BFS = BFS.replace("start, goal, grid", "grid, start, goal")
MAZES = [HOOK, *(random_maze(seed) for seed in range(6))]
LIMITS = Limits(steps=20_000)
# Those that are left out wait, spin or are commands, and have tests of their own.
SOLVERS = [
    each
    for folder in ("programs", "marking", "honest")
    for each in sorted((CASES / folder).glob("*.py"))
    if "def generate(grid" not in each.read_text() and "sleep" not in each.name
]
NAMES = "solve", "walk", "resoud", "generate", "search", "main"
ADDITIONS = (
    "def {name}(n):\n    return n + 1",
    "def {name}():\n    print('demo')\n{name}()",
    "def {name}(a, b, c):\n    return len(a)",
    "def {name}(rows, a, b):\n    return sum(map(sum, rows))",
    "def {name}(a, b, c):\n    return [a, b, c]",
    "class {name}:\n    pass",
    "{name} = list(range(3))",
    "{name} = 'text'",
    "import os as {name}, not_installed",
    "from math import sqrt as {name}",
    "print('x' * 11_000_000)",
    "{name} = int(input())",
    "if __name__ == '__main__':\n    {name} = input()",
)


def loaded(spelling):
    """The outcomes on each of `MAZES`, the program as it was settled, and the remarks."""
    with Runner(Program.named(spelling), skips_sleep=True) as runner:
        assert finish(runner.load()) is None
        remarks = list(map(words, runner.remarks))
        mazes = [each for each in MAZES if not each.costs]
        found = [(each.status, each.cost) for each in runner.solve_each(mazes, LIMITS) if each]
        return found, runner.program, remarks


@pytest.fixture(scope="module")
def right(tmp_path_factory):
    return loaded(written(tmp_path_factory.mktemp("right"), BFS))[0]


@pytest.mark.parametrize("file", SOLVERS, ids=lambda each: each.stem)
def test_harmless_additions_change_no_outcome(tmp_path, file):
    source, dice = file.read_text(), random.Random(file.name)
    expected, program, _ = loaded(str(file))
    free = [each for each in NAMES if each not in source]
    for number in range(2):
        parts = [dice.choice(ADDITIONS).format(name=each) for each in dice.sample(free, 3)]
        parts.insert(dice.randrange(4), source)
        found, changed, _ = loaded(written(tmp_path, "\n".join(parts), f"mine{number}.py"))
        assert (found, changed.form) == (expected, program.form), parts


@pytest.mark.parametrize(
    ("order", "wall", "is_x_first"),
    [
        (order, *others)
        for number, order in enumerate(permutations(("grid", "start", "goal")))
        for others in list(product((1, 0), (False, True)))[number % 2 :: 2]
    ],
)
def test_the_way_to_call_a_grid_function_is_found_and_said(
    tmp_path, right, order, wall, is_x_first
):
    source = BFS.replace("grid, start, goal", ", ".join(order)).replace("== 0", f"!= {wall}")
    if is_x_first:
        source = source.replace("n[0]", "n[y]").replace("n[1]", "n[x]") + "x, y = 0, 1\n"
    found, program, remarks = loaded(written(tmp_path, source))
    assert (found, program.form.layout) == (right, (order, wall, is_x_first))
    place = "(column, row)" if is_x_first else "(row, column)"
    call = f"bfs({', '.join(order)})"
    said = f"It was called as {call}, where {wall} is a wall and a place is {place}."
    is_usual = program.form.layout == (("grid", "start", "goal"), 1, False)
    assert remarks == ([] if is_usual else [said])


def test_a_run_on_screen_settles_the_form_as_a_check_does():
    run, debug_log = watch(str(CASES / "honest" / "ones_are_floor.py"))
    assert (run.trace.result.cost, debug_log.form.layout.wall) == (8, 0)
    assert "where 0 is a wall" in str(debug_log.remarks[0])


def test_a_path_left_backwards_is_not_rescued_by_exchanging_its_ends(tmp_path):
    found, _, (remark,) = loaded(written(tmp_path, BFS.replace("path[::-1]", "path")))
    assert found[0] == ("illegal", None)
    assert remark.startswith(
        "No way of calling it solved a tiny maze, so it was called as bfs(grid"
    )
    assert "solve(maze), walk(robot), resoud(L)" in remark


def test_a_faulty_solve_is_not_rescued_by_a_right_function_beside_it(tmp_path):
    found, program, _ = loaded(written(tmp_path, f"{BFS}def solve(maze):\n    return maze.exits"))
    assert (program.role, found[0]) == (Role.SOLVE, ("illegal", None))


@pytest.mark.parametrize(
    "change",
    [
        ("q.popleft()", "q.pop()"),
        (
            "q.popleft()",
            "min(q, key=lambda n: abs(n[0] - goal[0]) + abs(n[1] - goal[1])); q.remove(here)",
        ),
        ("    return None", "    raise ValueError"),
    ],
    ids=["depth-first", "greedy", "expects a way out"],
)
def test_among_several_that_solve_a_tiny_maze_the_best_is_taken(tmp_path, right, change):
    worse = BFS.replace("bfs", "worse").replace(*change)
    found, _, remarks = loaded(written(tmp_path, worse + BFS))
    assert found == right and remarks[0].startswith("It was called as bfs(")


def test_false_means_that_there_is_no_path(tmp_path):
    source = BFS.replace("return None", "return False")
    assert outcome_of(written(tmp_path, source), drawn("D#S")).status == "unreachable"


def test_a_function_may_be_imported_from_a_file_beside_it(tmp_path, right):
    written(tmp_path, BFS, "searches.py")
    assert loaded(written(tmp_path, "from searches import bfs as find"))[0] == right


def test_a_generator_stays_one_beside_a_helper_of_three_arguments(tmp_path):
    source = (CASES / "programs" / "right_backtracker.py").read_text()
    helper = "def between(a, b, c):\n    return a < b < c\ndef walk(n):\n    pass\n"
    assert Program.named(written(tmp_path, helper + source)).role is Role.GENERATE


def notebook(folder, *cells):
    cells = [{"cell_type": "code", "source": each} for each in cells]
    return written(folder, json.dumps({"cells": cells}), "mine.ipynb")


@pytest.mark.parametrize(
    ("cell", "is_skipped"),
    [
        ("deque?", False),
        ("files = !ls", False),
        ("!pip install a \\\n  b", False),
        ("  print(1)\n  print(2)", False),
        ("from __future__ import annotations", False),
        ("for x in", True),
        ("def half_typed(", True),
        ("text = '''never closed", True),
        ("return 1", True),
        ("ls -l ~/mazes now", True),
    ],
)
def test_a_scratch_cell_changes_no_outcome(tmp_path, right, cell, is_skipped):
    found, _, remarks = loaded(notebook(tmp_path, "x = 1", cell, BFS, cell))
    assert found == right
    assert [each.split(" Syntax")[0] for each in remarks[:1]] == [
        "The cell of line 3 was skipped."
    ] * is_skipped


def test_a_syntax_error_in_the_solvers_own_cell_is_its_fault(tmp_path):
    outcome = outcome_of(notebook(tmp_path, "x = 1", BFS.replace("while q:", "while q")))
    assert (outcome.status, outcome.line) == ("crash", 6)


@pytest.mark.parametrize("folder", ["lib", "lib/deeper"])
def test_a_folder_of_modules_is_loaded_afresh(tmp_path, right, folder):
    (tmp_path / folder).mkdir(parents=True)
    written(tmp_path / folder, "calls = []", "state.py")
    first_lines = f"from {folder.replace('/', '.')} import state\nassert not state.calls\n"
    source = BFS.replace(
        "    q = ", "    state.calls.append(1); assert state.calls == [1]\n    q = "
    )
    assert loaded(written(tmp_path, first_lines + source))[0] == right


def test_output_that_is_dropped_meets_no_limit_but_a_file_still_gets_it(tmp_path):
    source = """
        import io, sys
        def solve(maze):
            for _ in range(30): sys.stdout.write('x' * 1_000_000), print('x' * 1_000_000)
            print(*maze.start, file=(text := io.StringIO()))
            raise ValueError(text.getvalue())
    """
    assert words(outcome_of(written(tmp_path, source)).reason) == "ValueError on line 5: 1 1"


HELPER = """
def near(maze, place):
    found, others = [], maze.neighbours(place)
    while others:
        for _ in range(20):
            last = others[-1]
        found.append(others.pop())
    return found
"""
ENDLESS = {
    "a while": "def solve(maze):\n    while maze.start:  # here\n        near(maze, maze.start)",
    "an inner while": (
        "def solve(maze):\n    for _ in range(2):\n        while maze.start:\n"
        "            while maze.exits:  # here\n                near(maze, maze.start)"
    ),
    "a growing list": (
        "def solve(maze):\n    queue = [maze.start]\n    for place in queue:  # here\n"
        "        queue += near(maze, place)"
    ),
    "a loop in a helper": (
        "def back(maze):\n    while True:  # here\n        near(maze, maze.start)\n"
        "def solve(maze):\n    while maze.start:\n        back(maze)"
    ),
    "a recursion that branches": (
        "def go(maze, depth):\n    for _ in near(maze, maze.start) * 2:\n"
        "        depth and go(maze, depth - 1)  # here\n"
        "def solve(maze):\n    for _ in maze.exits:\n        go(maze, 60)"
    ),
    "a recursion too deep": (
        "def go(maze):\n    near(maze, maze.start)\n    go(maze)  # here\n"
        "def solve(maze):\n    go(maze if maze.start else None)"
    ),
}


@pytest.mark.parametrize("limits", [{"seconds": 0.1}, {"steps": 3000}], ids=["time", "steps"])
@pytest.mark.parametrize("source", ENDLESS.values(), ids=ENDLESS)
def test_a_limit_blames_what_does_not_end_and_not_the_helper(tmp_path, source, limits):
    lines = (HELPER.lstrip() + source).splitlines()
    outcome = outcome_of(written(tmp_path, "\n".join(lines)), **limits)
    assert lines[outcome.line - 1].endswith("# here")


def test_a_loop_in_a_file_beside_it_blames_no_line_of_this_one(tmp_path):
    written(tmp_path, "def go(maze):\n    while True:\n        maze.start", "tools.py")
    source = "import tools\ndef solve(maze):\n    while maze.start:\n        tools.go(maze)"
    outcome = outcome_of(written(tmp_path, source), drawn("D S"), seconds=0.1)
    assert outcome.line is None and "(tools.py:2)" in words(outcome.reason)
