import json
import shutil

import pytest

from core.formats import write_maze
from core.pool import allowed_processors
from tests.core.school.programs.kit import HOOK, PROGRAMS, eventually, is_alive, written


@pytest.fixture(autouse=True)
def _files(tmp_path):
    (tmp_path / "m.txt").write_text(write_maze(HOOK))
    shutil.copy(PROGRAMS / "right_breadth_first.py", tmp_path / "Mine.py")
    shutil.copy(PROGRAMS / "right_backtracker.py", tmp_path / "Carver.py")
    written(tmp_path, "def solve(maze): 1 / 0\ndef generate(grid): 1 / 0", "bad.py")


def test_what_a_program_prints_never_reaches_the_json(labyrinthe):
    status, out, err = labyrinthe("solve", "m.txt", "-a", "Mine.py", "--json")
    assert (status, err) == (0, "starting from (1, 1)\n")
    assert (json.loads(out)["algorithm"], json.loads(out)["cost"]) == ("Mine.py", 8)


def test_nothing_is_called_shortest_on_a_programs_word(labyrinthe):
    assert labyrinthe("solve", "m.txt", "-a", "Mine.py").err.endswith("Solved: 8 moves\n")


def test_a_fault_is_the_status(labyrinthe):
    status, out, _ = labyrinthe("solve", "m.txt", "-a", "bad.py", "--json")
    assert (status, json.loads(out)["status"], json.loads(out)["line"]) == (1, "crash", 1)
    status, out, err = labyrinthe("compare", "m.txt", "-a", "bad.py", "-a", "astar")
    assert (status, out.splitlines()[1].split()[:2]) == (1, ["bad.py", "crash"])
    assert "ZeroDivisionError on line 1" in err
    assert labyrinthe("solve", "m.txt", "-a", "absent.py").status == 2


def test_a_programs_figures_are_its_own(labyrinthe, tmp_path):
    source = "import time\ntime.sleep(0.5)\ndef solve(maze): time.sleep(0.02)"
    out = labyrinthe("compare", "m.txt", "-a", written(tmp_path, source, "slow.py")).out
    *_, largest_open, _, milliseconds = out.splitlines()[1].split()
    assert largest_open == "-"
    assert 19 < float(milliseconds) < 500  # its call, and not its loading


def test_a_solution_never_replaces_its_program(labyrinthe):
    assert labyrinthe("solve", "m.txt", "-a", "Mine.py", "-o", "Mine.py", "--force").status == 2


def test_a_generator_makes_a_maze_or_says_why_not(labyrinthe):
    status, out, _ = labyrinthe("generate", "-a", "Carver.py", "--size", "3x2", "--seed", 1)
    assert (status, out.split()[:2]) == (0, ["7", "5"])
    status, out, err = labyrinthe("generate", "-a", "bad.py")
    assert (status, out) == (1, "")
    assert "ZeroDivisionError on line 2" in err


def test_a_study_runs_programs_in_its_own_processes(labyrinthe):
    small = "--size", "3x3", "--seeds", 2
    status, out, _ = labyrinthe("study", "-g", "Carver.py", "-s", "Mine.py", *small, "--csv")
    assert (status, out.count("Mine.py,solved")) == (0, 2)
    status, _, err = labyrinthe("study", "-g", "bad.py", *small)
    assert (status, "ZeroDivisionError" in err) == (1, True)


def test_a_study_starts_one_child_for_many_mazes(labyrinthe, tmp_path):
    source = "import os\ndef solve(maze):\n    open(f'{os.getpid()}.pid', 'w').close()"
    seeds = allowed_processors() + 2
    labyrinthe("study", "-s", written(tmp_path, source), "--size", "3x3", "--seeds", seeds)
    children = [int(each.stem) for each in tmp_path.glob("*.pid")]
    assert 0 < len(children) <= allowed_processors()
    assert eventually(lambda: not any(map(is_alive, children)))


def test_braces_in_a_programs_name_stay_text(labyrinthe):
    labyrinthe("generate", "--shape", "round", "--size", "3", "-o", "round.txt")
    status, _, err = labyrinthe("solve", "round.txt", "-a", "run:awk {print}")
    assert (status, "awk {print} cannot run here" in err) == (2, True)


def test_pictures_and_worksheets_take_programs(labyrinthe, qapp, tmp_path):
    assert labyrinthe("export", "m.txt", "-a", "Mine.py", "-o", "run.png").status == 0
    assert labyrinthe("worksheet", "-a", "Carver.py", "-n", 1, "-o", "sheet.pdf").status == 0
    assert (tmp_path / "run.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_cells_are_counted_on_request_and_said_so(labyrinthe):
    assert labyrinthe("solve", "m.txt", "--cells").err.splitlines() == [
        "Solved: 4 moves from cell to cell, the shortest",
        "Counted in tiles, this path costs 8.",
    ]
    answer = json.loads(labyrinthe("solve", "m.txt", "--cells", "--json").out)
    assert (answer["unit"], answer["path"]) == ("cell", [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]])
    assert labyrinthe("compare", "m.txt", "--cells").err == "Counted in cells.\n"
    assert "unit" not in labyrinthe("solve", "m.txt", "--json").out


def test_resoud_is_exported_in_its_tiles_unless_cells_are_asked_for(labyrinthe):
    labyrinthe("generate", "--size", "4x3", "--seed", "1", "-o", "maze.txt")
    export = "export", "maze.txt", "-a", PROGRAMS / "right_resoud.py"
    assert "cell to cell" not in labyrinthe(*export, "-o", "tiles.png").err
    assert "cell to cell" in labyrinthe(*export, "--cells", "-o", "cells.png").err
