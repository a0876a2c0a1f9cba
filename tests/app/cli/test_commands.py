import csv
import json
from pathlib import Path

import pytest

from app import __version__
from app.bundled_files import examples
from core.catalogue import GENERATORS, SOLVERS
from core.formats import read_file, read_text
from core.generators.finishing import Finish
from core.runs import generate
from tests.core.oracle import CASES, cheapest, expected

CORRIDOR = "5\n3\n#####\n#D S#\n#####\n"
ISLAND = CASES / "solving" / "island.txt"


def test_solve_prints_one_json_object(labyrinthe):
    assert labyrinthe("solve", "-", "--json", stdin=CORRIDOR) == (
        0,
        '{"algorithm": "astar", "status": "solved", "cost": 2, "moves": 2, '
        '"path": [[1,1],[2,1],[3,1]], "expanded": 3}\n',
        "",
    )


def test_solve_prints_the_maze_and_keeps_the_verdict_apart(labyrinthe):
    verdict = "Solved: 2 moves, the shortest\n"
    assert labyrinthe("solve", "-", stdin=CORRIDOR) == (0, "#####\n#D+S#\n#####\n", verdict)
    assert "█D─S█" in labyrinthe("solve", "-", "--style", "unicode", stdin=CORRIDOR).out


def test_a_long_path_is_whole_in_json(labyrinthe):
    rows = [" " * 999, "#" * 998 + " ", " " * 999, " " + "#" * 998] * 10
    maze = "999\n40\nD" + "\n".join(rows)[1:-999] + "S" + "#" * 998
    path = json.loads(labyrinthe("solve", "-", "--json", stdin=maze).out)["path"]
    assert (len({*map(tuple, path)}), path[0], path[-1]) == (20_000, [0, 39], [0, 0])


@pytest.mark.parametrize("row", expected("solving"), ids=lambda row: row["file"])
def test_the_solving_table(labyrinthe, row):
    file = CASES / "solving" / row["file"]
    status, out, _ = labyrinthe("compare", file, "--json")
    follower, pledge, astar = answers = json.loads(out)
    assert (follower["status"], pledge["status"]) == (row["wall-follower"], row["pledge"])
    assert str(astar["cost"] or astar["status"]) == row["cost"]
    assert status == any(each["status"] != "solved" for each in answers)
    for answer in answers:
        status, out, _ = labyrinthe("solve", file, "-a", answer["algorithm"], "--json")
        assert (status, json.loads(out)) == (answer["status"] != "solved", answer)
        assert not status or (answer["cost"], answer["moves"], answer["path"]) == (None, None, [])


CAUSES = {
    "bad-two-starts.txt": ["Line 6", "line 4"],
    "bad-short.txt": ["9 announced", "6 found"],
    "bad-character.txt": ["?", "Line 6", "column 2"],
    "bad-huge-header.txt": ["8192"],
    "bad-no-exit.txt": ["no exit"],
}


@pytest.mark.parametrize("row", expected("formats"), ids=lambda row: row["file"])
def test_the_formats_table(labyrinthe, row):
    status, out, err = labyrinthe("solve", CASES / "formats" / row["file"], "--json")
    if row["cost"] == "error":
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert all(words in err for words in CAUSES[row["file"]])
    else:
        assert (status, json.loads(out)["cost"]) == (0, int(row["cost"]))


@pytest.mark.parametrize("example", examples(), ids=lambda path: path.name)
def test_every_example_is_solved(labyrinthe, example):
    answer = json.loads(labyrinthe("solve", example, "--json").out)
    assert answer["cost"] == cheapest(read_file(example).maze) > 0


def test_start_and_exits_replace_the_mazes_own(labyrinthe):
    ends = "--start", "3,1", "--exit", "1,1", "--exit", "(2, 1)"
    answer = json.loads(labyrinthe("solve", "-", "--json", *ends, stdin=CORRIDOR).out)
    assert answer["path"] == [[3, 1], [2, 1]]


def test_an_ambiguous_matrix_needs_wall(labyrinthe):
    matrix, command = "0 0\n1 1\n", ("solve", "-", "--start", "0,0", "--exit", "1,0")
    assert "--wall 0 or --wall 1" in labyrinthe(*command, stdin=matrix).err
    assert labyrinthe(*command, "--wall", 0, stdin=matrix).status == 0


@pytest.mark.parametrize("style", ["plus", "unicode"])
def test_generate_then_solve_then_reopen_the_solution(labyrinthe, style):
    recipe = "-a", "prim", "--size", "9x4", "--seed", 7, "--braid", 0.5, "--exits", 2
    assert labyrinthe("generate", *recipe, "--specials", 0.2, "-o", "maze.txt") == (0, "", "")
    assert labyrinthe("solve", "maze.txt", "--style", style, "-o", "solution.txt")[:2] == (0, "")
    for file in "maze.txt", "solution.txt":
        assert read_file(Path(file)).maze == generate("prim", 9, 4, 7, Finish(0.5, 2, 0.2))


def test_a_random_seed_is_told_so_that_the_maze_can_be_made_again(labyrinthe):
    _, out, err = labyrinthe("generate")
    assert read_text(out).maze == generate("exploration", 30, 20, int(err.removeprefix("Seed ")))


@pytest.mark.parametrize("command", ["solve", "export"])
def test_the_maze_being_read_is_never_replaced(labyrinthe, command):
    name = {"solve": "maze.txt", "export": "maze.png"}[command]
    Path(name).write_text(CORRIDOR)
    status, _, err = labyrinthe(command, name, "-o", Path(name).resolve(), "--force")
    assert (status, Path(name).read_text()) == (2, CORRIDOR)
    assert "the maze being read" in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("generate -o maze.PNG", "labyrinthe export"),
        ("solve - -o solved.pdf", "labyrinthe export"),
        ("study -o plot.svg", "writes text"),
        ("generate -o folder/", "names a folder"),
        ("generate --size 4096", "4095 cells"),
        ("solve - -a astar -a pledge", "labyrinthe compare"),
        ("solve - --start 0,0", "The digit 0 was read as the wall"),
    ],
)
def test_a_request_that_would_surprise_is_refused(labyrinthe, arguments, words):
    status, out, err = labyrinthe(*arguments.split(), stdin="0 0 0 0\n0 1 1 0\n0 0 0 0\n")
    assert (status, out, err.count("\n"), list(Path().iterdir())) == (2, "", 1, [])
    assert words in err


def test_no_solution_means_no_file(labyrinthe):
    status, _, err = labyrinthe("solve", ISLAND, "-a", "wall-follower", "-o", "solution.txt")
    assert (status, Path("solution.txt").exists()) == (1, False)
    assert "Stuck" in err and "was not written" in err


def test_list_names_every_algorithm_and_option(labyrinthe):
    listing = labyrinthe("list").out
    for algorithm in *GENERATORS, *SOLVERS:
        assert f"\n  {algorithm.name} " in listing
        assert all(f"{each.name}={each.domain}" in listing for each in algorithm.options)


def test_info(labyrinthe):
    assert labyrinthe("info", "-", stdin=CORRIDOR).out.startswith("Perfect")
    figures = json.loads(labyrinthe("info", ISLAND, "--json").out)
    assert (figures["perfect"], figures["islands"], figures["cost"]) == (False, 1, 8)
    status, out, _ = labyrinthe("info", CASES / "formats" / "bad-no-exit.txt", "--json")
    assert (status, json.loads(out)["exits"]) == (0, 0)


def test_compare_shows_each_excess(labyrinthe):
    solvers = "-a", "breadth-first", "-a", "astar"
    out = labyrinthe("compare", "-", *solvers, stdin="#####\n#   #\n#D^S#\n#####\n").out
    assert [line.split()[:5] for line in out.splitlines()] == [
        ["Algorithm", "Verdict", "Cost", "Excess", "Moves"],
        ["breadth-first", "solved", "101", "97", "2"],
        ["astar", "solved", "4", "0", "4"],
    ]


def test_study_prints_means_and_saves_every_trial(labyrinthe):
    study = "study", "-g", "prim", "-s", "astar", "--size", "5x4", "--seeds", 3, "--seed", 10
    _, row = labyrinthe(*study, "-o", "trials.csv").out.splitlines()
    trials = list(csv.DictReader(Path("trials.csv").read_text().splitlines()))
    costs = [cheapest(generate("prim", 5, 4, seed)) for seed in (10, 11, 12)]
    assert [int(trial["cost"]) for trial in trials] == costs
    assert row.split()[:3] == ["prim", "astar", "5x4"]
    assert row.split()[5] == f"{sum(costs) / 3:.1f}"
    assert labyrinthe(*study, "--csv").out.startswith("generator,columns,rows,seed,")


def test_version(labyrinthe):
    assert labyrinthe("--version") == (0, f"labyrinthe, version {__version__}\n", "")
