"""Programs as students write them: grid functions, notebooks, leftovers, and their diagnoses."""

import json

import pytest

from core.errors import FileError, OptionError
from core.runs import solve
from core.school.program_output import silence_programs
from core.school.programs import Limits, Program, Role, Runner, runner
from core.steps import Event
from core.work import finish
from tests.core.oracle import CASES, drawn, random_maze
from tests.core.school.programs.kit import HOOK, outcome_of, watch, words, written

MARKING = CASES / "marking"
ON_A_GRID = (MARKING / "on_a_grid.py").read_text()
RIGHT = (CASES / "programs" / "right_dijkstra.py").read_text()


def test_a_grid_function_finds_the_nearest_exit_and_starts_afresh_for_each(tmp_path):
    source = ON_A_GRID.replace(
        "    paths,", "    assert not calls\n    calls.append(1)\n    paths,"
    )
    mazes = [random_maze(seed) for seed in range(40)]
    with Runner(Program.named(written(tmp_path, f"calls = []\n{source}"))) as running:
        moves = [each.moves for each in running.solve_each(mazes) if each]
    assert moves == [solve(each, "breadth-first").moves for each in mazes]


def test_a_grid_is_top_row_first_and_its_places_are_named_by_row_and_column(tmp_path):
    source = """
        import copy
        def solve(grid, start, goal):
            print(start, goal, grid[1], copy.deepcopy(grid) == grid)
            return [start, (3, 2)], 1
    """
    run, debug_log = watch(written(tmp_path, source))
    assert debug_log.printed() == "(3, 1) (3, 5) [1, 0, 0, 0, 0, 0, 1] True\n"
    assert "enters (row 3, column 2), which is a wall" in words(run.trace.result.reason)
    assert run.trace.total.explored == 0  # printing and copying explore nothing


def test_among_several_grid_functions_the_user_chooses_but_a_helper_is_not_one(tmp_path):
    helper = "def is_free(grid, r, c):\n    return grid[r][c] == 0\n"
    source = helper + ON_A_GRID.replace("grid[r][c] == 0", "is_free(grid, r, c)")
    program = Program.named(written(tmp_path, source))
    assert (program.function, program.rival_functions) == ("bfs", [])
    file = written(tmp_path, source + ON_A_GRID.replace("bfs", "dfs"))
    assert Program.named(file).rival_functions == ["bfs", "dfs"]
    chosen = Program.named(f"{file}:dfs")
    assert (chosen.role, chosen.title) == (Role.GRID, "mine.py:dfs")
    with pytest.raises(OptionError, match="no function astar"):
        Program.named(f"{file}:astar")


def test_a_notebook_is_its_code_less_its_magic(tmp_path):
    cells = ["!pip install x\nif True:\n    %time 1", "%%bash\nls -l $HOME", "n = (7\n%len('ab'))"]
    cells = [{"cell_type": "code", "source": each} for each in (*cells, RIGHT, "print(n)")]
    run, debug_log = watch(written(tmp_path, json.dumps({"cells": cells}), "mine.ipynb"))
    assert (run.trace.result.cost, debug_log.printed(), debug_log.remarks) == (8, "1\n", [])
    with pytest.raises(FileError, match="not a notebook"):
        Program.named(written(tmp_path, '{"cells": [', "cut.ipynb"))


def test_leftovers_are_skipped_with_a_remark_and_open_no_window(tmp_path):
    leftovers = [
        "import not_installed, heapq",
        "size = int(input('Size?'))",
        "from turtle import *; import tkinter as tk",
        "pen = Turtle()",
        "tk.Tk().mainloop()",
        "exit()",
    ]
    source = RIGHT.replace("import heapq", "").replace("(maze):", "(maze):\n    pen.goto(1, 2)")
    run, debug_log = watch(written(tmp_path, "\n".join([*leftovers, source])))
    assert run.trace.result.cost == 8
    assert list(map(words, debug_log.remarks)) == [
        "Line 1 was skipped. ModuleNotFoundError: No module named 'not_installed'",
        "Line 2 was skipped. It waits for someone to type.",
        "Line 4 was skipped. It would open a window, with turtle.",
        "Line 6 was skipped. It calls exit().",
    ]


def test_a_function_that_draws_as_it_searches_is_judged_on_its_path(tmp_path):
    drawing = """(maze):
    for event in pygame.event.get():
        exit()
    pygame.draw.rect(screen, "red", (screen.get_width() // 2 - 1, 0, 9, 9))
    label["text"] = 'Searching'"""
    top = "import pygame.locals, tkinter.ttk\nscreen = pygame.Surface()\nlabel = tkinter.Label()\n"
    assert outcome_of(written(tmp_path, top + RIGHT.replace("(maze):", drawing))).cost == 8


def test_a_demonstration_that_never_ends_is_skipped_after_loading(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "LOADING_SECONDS", 0.2)
    source = f"def menu():\n    while True: pass\nmenu()\n{RIGHT}"
    with Runner(Program.named(written(tmp_path, source))) as running:
        assert finish(running.load()) is None
        assert finish(running.solve(HOOK)).cost == 8
        assert str(running.remarks[0]).startswith("Line 3 was skipped.")


def test_a_sleep_that_is_skipped_still_counts_against_the_wall_limit(tmp_path):
    source = RIGHT.replace("(maze):", "(maze):\n    __import__('time').sleep(100)")
    with Runner(Program.named(written(tmp_path, source)), skips_sleep=True) as running:
        assert finish(running.solve(HOOK, Limits(seconds=20))).cost == 8
        assert finish(running.solve(HOOK, Limits(seconds=10))).status == "endless"


def test_a_none_is_traced_to_its_return_line():
    outcome = outcome_of(str(MARKING / "returns_reverse.py"))
    assert outcome.line == 14
    assert "returned None on line 14" in str(outcome.reason) and "reverse()" in str(outcome.reason)


def test_a_place_that_is_explored_again_and_again_is_named(tmp_path):
    source = "def solve(maze):\n    while True: maze.neighbours((1, 2)), maze.neighbours((1, 3))"
    outcome = outcome_of(written(tmp_path, source), steps=500)
    assert "It explored (1, 2) 250 times." in words(outcome.reason)
    assert outcome.wrong_step == 3


def test_an_exit_that_is_explored_and_ignored_is_named():
    outcome = outcome_of(str(MARKING / "first_exit_only.py"), drawn("S#DS"))
    assert words(outcome.reason).endswith("It went past the exit at (3, 0).")
    assert outcome.wrong_step == 2


def test_a_walker_that_only_asks_is_told_in_which_loop(tmp_path):
    source = "def walk(robot):\n robot.forward()\n while True:\n  robot.is_open('left')\n  pass"
    outcome = outcome_of(written(tmp_path, source), seconds=0.2)
    assert outcome.line == 3 and str(outcome.reason).endswith("it neither moved nor turned.")


def test_a_path_that_only_lacks_its_start_is_drawn(tmp_path):
    run, _ = watch(written(tmp_path, RIGHT.replace("path[::-1]", "path[::-1][1:]")))
    assert run.trace.result.status == "illegal"
    assert "lacks only its first place" in str(run.trace.result.reason)
    assert run.trace.total.counts[Event.PATH] == 8


def test_a_window_can_keep_output_from_its_terminal(tmp_path, capfd, monkeypatch):
    monkeypatch.setattr("core.school.program_output._is_silenced", False)
    silence_programs()
    assert solve(HOOK, written(tmp_path, f"print('hello')\n{RIGHT}")).cost == 8
    assert capfd.readouterr() == ("", "")


def test_the_manuals_wrapper_runs_a_search_of_another_form(tmp_path):
    page = (CASES.parents[1] / "docs" / "protocols.md").read_text(encoding="utf-8")
    wrapper = page[page.index("def solve(maze):\n    floor") :].partition("```")[0]
    search = "def search(rows):\n    assert rows[1] == '#S#  E#'\n    return 'DDRRUURR'\n"
    assert outcome_of(written(tmp_path, search + wrapper)).cost == 8
