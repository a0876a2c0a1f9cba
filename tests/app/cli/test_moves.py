"""`--moves`, in each command that takes it."""

import json
from pathlib import Path

import pytest

from tests.core.oracle import CASES, expected

FOLDER = CASES / "open-ground"
ROOM = FOLDER / "room.txt"
ROWS = expected("open-ground")


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['file']} {row['options']}")
def test_the_reference_costs(labyrinthe, row):
    answer = labyrinthe("solve", FOLDER / row["file"], "--json", *row["options"].split())
    found = json.loads(answer.out)
    if row["cost"] == "unreachable":
        assert found["status"] == "unreachable"
    else:
        assert found["cost"] == pytest.approx(float(row["cost"]), abs=5e-5)


@pytest.mark.parametrize(
    "command",
    [("solve", ROOM, "--cells"), ("generate", "--shape", "round"), ("study", "--cells")],
)
def test_diagonals_are_for_tiles(labyrinthe, command):
    answer = labyrinthe(*command, "--moves", "8")
    assert answer.status == 2
    assert "iagonal" in answer.err


def test_a_generated_maze_keeps_its_moves_unless_told_otherwise(labyrinthe):
    maze = labyrinthe("generate", "--size", "4x4", "--seed", 1, "--moves", "8-cut").out
    cut, four = (
        json.loads(labyrinthe("solve", "-", "--json", *options, stdin=maze).out)["cost"]
        for options in ((), ("--moves", "4"))
    )
    assert cut < four


def test_manhattan_voids_the_guarantee(labyrinthe):
    assert "5.24, the shortest" in labyrinthe("solve", ROOM, "--moves", "8").err
    said = labyrinthe("solve", ROOM, "--moves", "8", "-a", "astar:estimate=manhattan").err
    assert "too high" in said
    assert "the shortest" not in said


def test_a_diagonal_path_is_checked_whether_listed_or_drawn(labyrinthe):
    labyrinthe("solve", ROOM, "--moves", "8", "-o", "listed.txt")
    assert "Cost: 5.24" in labyrinthe("check", "listed.txt").out
    assert labyrinthe("check", "listed.txt", "--moves", "4").status == 1
    for style in "plus", "unicode":
        drawing = labyrinthe("solve", ROOM, "--moves", "8", "--style", style).out
        assert ("\u2572" in drawing) == (style == "unicode")
    drawing = labyrinthe("solve", ROOM, "--moves", "8").out
    Path("drawn.txt").write_text(f"{ROOM.read_text()}\n{drawing}")
    assert "Cost: 5.24" in labyrinthe("check", "drawn.txt", "--moves", "8").out
    assert labyrinthe("check", "drawn.txt").status == 1


def test_a_check_tries_its_mazes_under_the_rule(labyrinthe):
    spelling, promise = "astar:estimate=manhattan", ("--promise", "cheapest")
    answer = labyrinthe("check", spelling, "--moves", "8", *promise, "--json")
    (finding,) = json.loads(answer.out)
    assert finding["fault"] == "longer"
    assert "moves 8" in finding["maze"]


def test_a_program_is_given_diagonals_and_terrain(labyrinthe):
    programs, sample = CASES / "programs", CASES / "saved" / "maze-2.txt"
    answer = labyrinthe("solve", sample, "--json", "-a", programs / "right_dijkstra.py")
    assert json.loads(answer.out)["cost"] == pytest.approx(5 + 3 * 2**0.5)
    answer = labyrinthe("check", programs / "right_astar.py", "--maze", ROOM, "--moves", "8")
    assert "(cheapest): no fault in 1 maze. Cost: 5.24" in answer.out
    answer = labyrinthe("solve", sample, "-a", programs / "right_resoud.py")
    assert answer.status == 2
    assert "cannot see" in answer.err


@pytest.mark.parametrize(
    ("name", "file", "reason"),
    [
        ("jps", "room", "moves 8"),
        ("theta", "special-tiles", "cost 1"),
        ("dstar-lite", "special-tiles", "more than 0"),
    ],
)
def test_a_solver_that_cannot_run_says_why(labyrinthe, name, file, reason):
    moves = "8-cut" if name == "jps" else "8"
    path = FOLDER / f"{file}.txt"
    commands = [("solve", path, "-a", name), ("compare", path, "-a", name)]
    commands += [("check", name, "--maze", path), ("export", path, "-a", name, "-o", "a.png")]
    for command in [*commands, ("check", name)] if name == "jps" else commands:
        answer = labyrinthe(*command, "--moves", moves)
        assert answer.status == 2
        assert reason in answer.err


def test_an_any_angle_path_is_saved_as_legal_moves_and_is_not_the_measure_of_a_race(labyrinthe):
    assert (
        "shortest"
        not in labyrinthe("solve", ROOM, "--moves", "8", "-a", "theta", "-o", "a.txt").err
    )
    assert "Cost: 5.24" in labyrinthe("check", "a.txt").out
    race = labyrinthe("compare", ROOM, "--moves", "8", "-a", "theta", "-a", "jps")
    assert [float(row.split()[3]) for row in race.out.splitlines()[1:]] == [-0.24, 0]
