"""Moving AI scenarios, in `check` and `compare`."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest

CASES = Path(__file__).parents[2] / "cases"
CORPUS = os.environ.get("LABYRINTHE_CORPUS")
MAP = "type octile\nheight 3\nwidth 4\nmap\n.@..\n....\n....\n"
# By hand: round the wall, twice the same tile, and one diagonal with two straight moves.
PROBLEMS = [(0, 0, 2, 0, "4"), (3, 2, 3, 2, "0"), (0, 2, 3, 1, "3.41421")]
SCENARIO = "version 1\n" + "".join(
    "\t".join(map(str, (0, "maps/small/a.map", 4, 3, *each))) + "\n" for each in PROBLEMS
)
PROGRAM = """
import heapq, math
def solve(maze):
    frontier, done = [(0, [maze.start])], set()
    while frontier:
        cost, path = heapq.heappop(frontier)
        if path[-1] in maze.exits:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for each in maze.neighbours(path[-1]):
                if math.dist(each, path[-1]) < LONGEST:
                    heapq.heappush(frontier, (cost + math.dist(each, path[-1]), [*path, each]))
"""


@pytest.fixture
def scenario(labyrinthe):
    def save(text=SCENARIO):
        Path("a.map").write_text(MAP)
        Path("a.scen").write_text(text, newline="")
        return "a.scen"

    return save


def checked(labyrinthe, solver, file, *options):
    answer = labyrinthe("check", solver, "--maze", file, "--json", *options)
    (found,) = json.loads(answer.out)
    return answer.status, found["mazes"], found["fault"]


@pytest.mark.parametrize(
    "text",
    [
        SCENARIO,
        "\ufeff" + SCENARIO.replace("\n", "\r\n\r\n"),
        "My problems\n" + SCENARIO.replace("\t", " ").replace("/", "\\") + "The end\n",
        SCENARIO.replace("\t", ";").replace("3.41421", "3,41"),
        SCENARIO.removeprefix("version 1\n"),
    ],
    ids=range(5),
)
def test_every_problem_is_counted_however_the_file_was_saved(labyrinthe, scenario, text):
    assert checked(labyrinthe, "astar", scenario(text)) == (0, 2, None)


@pytest.mark.parametrize(("longest", "expected"), [(2, (0, 2, None)), (1.1, (1, 2, "longer"))])
def test_a_program_is_held_to_the_lowest_costs(labyrinthe, scenario, longest, expected):
    Path("mine.py").write_text(PROGRAM.replace("LONGEST", str(longest)))
    assert checked(labyrinthe, "mine.py", scenario()) == expected


def test_the_promise_is_the_cheapest_unless_another_is_given(labyrinthe, scenario):
    assert checked(labyrinthe, "depth-first", scenario())[2] == "longer"
    assert checked(labyrinthe, "depth-first", scenario(), "--promise", "some") == (0, 2, None)
    assert checked(labyrinthe, "theta", scenario()) == (0, 2, None)


@pytest.mark.parametrize("cost", ["3", "4"])
def test_a_wrong_published_cost_changes_no_verdict(labyrinthe, scenario, cost):
    file = scenario(SCENARIO.replace("3.41421", cost))
    Path("four.py").write_text(PROGRAM.replace("LONGEST", "1.1"))  # its path costs 4
    assert checked(labyrinthe, "astar", file) == (0, 2, None)
    assert checked(labyrinthe, "four.py", file) == (1, 2, "longer")
    assert "line 4" in labyrinthe("check", "four.py", "--maze", file).out


def test_problems_that_cannot_be_posed_and_wrong_costs_are_counted(labyrinthe):
    file = CASES / "ordinary" / "split.map.scen"
    remarks = [
        "Problems passed over, with an end in a wall: 1.",
        "Problems passed over, with the start on the goal: 1.",
        "Published costs that the referee's own search corrected: 1.",
    ]
    assert checked(labyrinthe, "jps", file) == (0, 3, None)
    assert labyrinthe("check", "jps", "--maze", file).out.splitlines()[-3:] == remarks
    status, out, err = labyrinthe("compare", file, "--json")
    assert (status, err.splitlines()) == (0, remarks)
    for each in json.loads(out):
        assert [each[key] for key in ("problems", "solved", "cost", "mean_excess")] == [3, 3, 6, 0]


def test_compare_gives_totals_and_the_mean_excess(labyrinthe, scenario):
    Path("four.py").write_text(PROGRAM.replace("LONGEST", "1.1"))
    answer = labyrinthe("compare", scenario(), "-a", "jps", "-a", "four.py", "--json")
    figures = [
        [each[key] for key in ("problems", "solved", "cost", "mean_excess", "moves")]
        for each in json.loads(answer.out)
    ]
    assert figures[0] == pytest.approx([2, 2, 6 + 2**0.5, 0, 7])
    assert figures[1] == pytest.approx([2, 2, 8, (2 - 2**0.5) / 2, 8], abs=1e-5)
    heading, *rows = labyrinthe("compare", scenario()).out.splitlines()
    assert "Mean excess" in heading and [row.split()[0] for row in rows] == ["astar", "jps"]


@pytest.mark.parametrize(
    ("old", "new", "options", "cause"),
    [
        ("a.map", "b.map", "", "b.map, is not in the same folder"),
        ("4\t3\t0", "5\t3\t0", "", "a map of 5 × 3 tiles, and a.map has 4 × 3 tiles"),
        (SCENARIO, "0 a.map 4 3 1 0 2 0 1", "", "Every problem has an end in a wall"),
        ("0\t0\t2\t0", "0\t3\t2\t0", "", "(0, 3) is outside"),
        ("\t3.41421", "", "", "Line 4"),
        ("a.map\t4\t3\t3", "b.map\t4\t3\t3", "", "another map"),
        ("", "", "--moves 4", "for --moves 8"),
    ],
)
def test_bad_input_is_named(labyrinthe, scenario, old, new, options, cause):
    file = scenario(SCENARIO.replace(old, new))
    for command in ("check", "astar", "--maze"), ("compare",):
        status, _, err = labyrinthe(*command, file, *options.split())
        assert status == 2 and cause in err


def test_a_scenario_is_no_maze_and_its_bare_map_keeps_four_moves(labyrinthe, scenario):
    status, _, err = labyrinthe("solve", scenario())
    assert status == 2 and "Moving AI scenario" in err
    answer = labyrinthe("solve", "a.map", "--start", "0,0", "--exit", "3,1", "--json")
    assert json.loads(answer.out)["cost"] == 4


@pytest.mark.skipif(not CORPUS, reason="LABYRINTHE_CORPUS is not set")
@pytest.mark.parametrize(("solver", "count"), [("astar", 2), ("jps", 6)])
@pytest.mark.parametrize(
    "path", sorted(Path(CORPUS or "none").glob("movingai/*.scen")), ids=lambda path: path.name
)
def test_a_sample_of_each_public_scenario_has_its_published_costs(labyrinthe, path, solver, count):
    version, *problems = filter(None, path.read_text().splitlines())
    sample = random.Random(f"{path.name} {solver}").sample(problems, count)
    Path("sample.scen").write_text("\n".join([version, *sample]))
    shutil.copyfile(path.with_suffix(""), path.stem)
    assert checked(labyrinthe, solver, "sample.scen") == (0, count, None)
