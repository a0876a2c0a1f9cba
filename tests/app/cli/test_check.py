"""`labyrinthe check`: the tables of cases, other faults that students write, and the manual."""

import csv
import io
import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import networkx as nx
import pytest

from app.cli.check import command
from core.counting import by_cells
from core.formats import read_text
from core.school.checking import check_limits
from core.school.programs import Limits
from tests.core.oracle import CASES, expected, graph_of

ROOT = Path(__file__).parents[3]
PROGRAMS, SOLUTIONS = CASES / "programs", CASES / "solutions"
RECURSIVE = """
def solve(maze, here=None, seen=set()):
    here = here or maze.start
    seen.add(here)
    if here in maze.exits:
        return [here]
    for there in maze.neighbours(here):
        if there not in seen and (rest := solve(maze, there)):
            return [here, *rest]
"""
# It never turns left, so it cannot follow a wall.
MOUSE = """
while True:
    print("wallFront", flush=True)
    print("turnRight" if input() == "true" else "moveForward", flush=True)
    input()
"""


@pytest.fixture
def check(labyrinthe):
    def rows(*arguments):
        answer = labyrinthe("check", *arguments, "--json")
        found = json.loads(answer.out)
        assert answer.status == any(each["fault"] for each in found)
        return found

    return rows


@pytest.fixture
def hurry(monkeypatch):
    """Fewer mazes, and no waiting for what never ends."""
    quick = {"hurried_seconds": 0.2, "full": Limits(0.3), "shrinking_seconds": 1}
    for name, mazes in (
        ("USUAL", 150),
        ("FOR_GENERATORS", 40),
        ("FOR_MICE", 4),
        ("FOR_COMMANDS", 8),
    ):
        monkeypatch.setattr(
            check_limits, name, getattr(check_limits, name)._replace(mazes=mazes, **quick)
        )


def spoilt(name, right, wrong):
    source = (PROGRAMS / name).read_text()
    assert right in source
    Path("mine.py").write_text(source.replace(right, wrong))
    return "mine.py"


@pytest.mark.parametrize("case", expected("programs"), ids=lambda c: f"{c['file']}-{c['promise']}")
def test_the_table_of_programs(check, labyrinthe, request, case):
    if case["fault"] == "endless":
        request.getfixturevalue("hurry")
    program = PROGRAMS / case["file"]
    (row,) = check(program, "--promise", case["promise"], "-o", "failures")
    assert list(row) == [
        "name",
        "promise",
        "mazes",
        "fault",
        "cost",
        "best",
        "line",
        "maze",
        "cases",
        "score",
        "remarks",
    ]
    assert (row["fault"] or "none") in case["fault"].split("|")
    if case["tiles"]:
        assert len(read_text(row["maze"]).maze.tiles) <= 1.5 * int(case["tiles"])
    if line := re.search(r"line (\d+)", case["note"]):
        assert row["line"] == int(line[1])
    assert [each.read_text() for each in Path("failures").iterdir()] == [row["maze"]] * bool(
        row["fault"]
    )
    if row["fault"] in ("longer", "crash", "illegal", "missed"):
        run = json.loads(labyrinthe("solve", "-", "-a", program, "--json", stdin=row["maze"]).out)
        status = "solved" if row["fault"] == "longer" else row["fault"]
        assert (run["status"], run["cost"]) == (status, row["cost"])


@pytest.mark.parametrize("case", expected("solutions"), ids=lambda case: case["file"])
def test_the_table_of_solutions(check, labyrinthe, case):
    (row,) = check(SOLUTIONS / case["file"])
    assert (row["fault"] or "none", str(row["cost"] or "")) == (case["fault"], case["cost"])
    assert (row["promise"], row["mazes"], row["best"]) == ("cheapest", 1, 10)
    if place := re.search(r"\(\d, \d\)", case["note"]):
        assert place[0] in labyrinthe("check", SOLUTIONS / case["file"]).out.replace("\xa0", " ")


@pytest.mark.usefixtures("hurry")
@pytest.mark.parametrize(
    ("name", "right", "wrong", "promise", "fault", "most_tiles"),
    [
        ("right_dijkstra.py", "path[::-1]", "path", "perfect", "illegal", 12),
        ("right_dijkstra.py", "maze.cost(here, there)", "1", "cheapest", "longer", 16),
        ("right_breadth_first.py", "popleft", "pop", "fewest", "longer", 20),
        ("right_breadth_first.py", "return path", "return len(path)", "some", "illegal", 12),
        ("right_resoud.py", "!= 0", "in (1, 3)", "cheapest", "missed", 15),
        ("right_hand.py", "robot.turn_left()", "return", "perfect", "missed", 12),
        ("right_backtracker.py", "stack.pop()", "break", "perfect", "disconnected", 25),
    ],
)
def test_other_slips_are_found(check, name, right, wrong, promise, fault, most_tiles):
    (row,) = check(spoilt(name, right, wrong), "--promise", promise)
    maze = read_text(row["maze"]).maze
    assert row["fault"] == fault
    assert len(maze.tiles) <= most_tiles
    if promise == "perfect" and fault != "disconnected":
        assert nx.is_tree(graph_of(maze))


@pytest.mark.usefixtures("hurry")
def test_recursion_is_found_on_a_long_corridor_and_nothing_leaks_between_mazes(check):
    Path("mine.py").write_text(RECURSIVE)
    (row,) = check("mine.py", "--promise", "some")
    assert {case: fault for case, fault in row["cases"].items() if fault} == {"long": "crash"}
    assert read_text(row["maze"]).maze.place_count == 3199


def test_a_program_that_is_only_slow_is_not_called_endless(check, monkeypatch):
    hasty = check_limits.USUAL._replace(mazes=3, hurried_seconds=0.02, brief_seconds=0.02)
    monkeypatch.setattr(check_limits, "USUAL", hasty._replace(shrinking_seconds=0.1))
    slow = spoilt("right_dijkstra.py", "(maze):", "(maze):\n    __import__('time').sleep(0.08)")
    (row,) = check(slow, "--promise", "perfect")
    assert (row["fault"], row["mazes"]) == (None, 3)


@pytest.mark.usefixtures("hurry")
def test_a_mouse_fails_on_a_maze_like_a_contests(check):
    Path("mouse.py").write_text(MOUSE)
    (row,) = check(f'mms:"{sys.executable}" -S mouse.py')
    maze = by_cells(read_text(row["maze"]).maze)
    assert (row["promise"], row["fault"]) == ("some", "endless")
    assert (maze.shape.dimensions, maze.position(maze.start)) == ((16, 16), (0, 0))
    assert nx.is_tree(graph_of(maze))


@pytest.mark.usefixtures("hurry")
def test_a_command_that_prints_nothing_misses_the_path(check):
    (row,) = check("run:exit 0")
    assert (row["promise"], row["fault"], row["best"]) == ("fewest", "missed", 1)


def test_with_a_maze_only_that_one_is_tried(check):
    Path("set.txt").write_text("7\n4\n#######\n#D ^ S#\n#     #\n#######\n")
    bfs, astar, generator = check(
        PROGRAMS / "right_breadth_first.py", "astar", "prim", "--maze=set.txt", "--promise=cheapest"
    )
    assert (bfs["mazes"], bfs["cost"], bfs["best"]) == (1, 103, 6)
    assert bfs["maze"] == Path("set.txt").read_text()
    assert (astar["fault"], astar["cost"], generator["mazes"]) == (None, 6, 0)


def test_a_solution_must_be_drawn_on_the_maze_that_was_set(check):
    Path("set.txt").write_text("#######\n#D#^ S#\n#     #\n#######\n")
    drawings = {
        "round.txt": "#######\n#D#^ S#\n#+++++#\n#######\n",
        "trap.txt": "#######\n#D#++S#\n#+++  #\n#######\n",
        "wall.txt": "#######\n#D+++S#\n#     #\n#######\n",
        "other.txt": "#######\n#D#^#S#\n#+++++#\n#######\n",
        "small.txt": "#####\n#D+S#\n#####\n",
    }
    for name, drawing in drawings.items():
        Path(name).write_text(drawing)
    found = [(each["fault"], each["cost"]) for each in check(*drawings, "--maze", "set.txt")]
    assert found == [(None, 6), ("longer", 105), *[("illegal", None)] * 3]


def test_a_program_is_not_blamed_for_a_shape_that_it_cannot_be_given(check, labyrinthe):
    labyrinthe("generate", "--shape", "round", "--size", "3", "--seed", 1, "-o", "round.txt")
    names = "right_hand.py", "right_resoud.py", "right_dijkstra.py"
    programs = "run:exit 0", "mms:exit 0", *(PROGRAMS / each for each in names)
    assert [each["mazes"] for each in check(*programs, "--maze", "round.txt")] == [0, 0, 0, 0, 1]


def test_a_c_program_is_not_taken_for_a_bad_maze(labyrinthe):
    assert "after “run:”" in labyrinthe("check", ROOT / "tests/core/school/programs/path.c").out


def test_a_saved_failure_keeps_its_authors_whole_name(check):
    folder = Path("class", "Le Goff Anne_10231_assignsubmission_file_")
    folder.mkdir(parents=True)
    shutil.copy(SOLUTIONS / "gap.txt", folder)
    check("class", "-o", "out")
    assert len(list(Path("out").glob("Le-Goff-Anne-illegal.txt"))) == 1


def test_a_solution_on_hexagons_is_checked_too(check, labyrinthe):
    labyrinthe("generate", "--shape", "hexagonal", "--size", "5x4", "--seed", 1, "-o", "blank.txt")
    solved = json.loads(labyrinthe("solve", "blank.txt", "-o", "solved.txt", "--json").out)
    found = [(each["fault"], each["cost"]) for each in check("solved.txt", "blank.txt")]
    assert found == [(None, solved["cost"]), ("missed", None)]


@pytest.mark.usefixtures("hurry")
def test_a_folder_gives_one_table_in_which_names_stay_text(labyrinthe):
    for folder in "a", "b", ".git":
        Path(folder).mkdir()
    source = (PROGRAMS / "right_resoud.py").read_text()
    Path("a/tools.py").write_text(source.replace("def resoud", "def search"))
    Path("a/main.py").write_text("import tools\nopen('lab1.txt').close()\nresoud = tools.search\n")
    shutil.copy(SOLUTIONS / "no-path.txt", "a/lab1.txt")
    Path("b/broken.py").write_text("x = 1\ndef solve(maze:\n")
    Path("b/misnamed.py").write_text("def search(maze): pass\n")
    Path("b/notes.TXT").write_bytes(b"\x00\x01")
    Path(".git/hook.py").write_text("def solve(maze): pass\n")
    shutil.copy(SOLUTIONS / "longer.txt", "=1+1.txt")

    answer = labyrinthe("check", ".", "absent.py", "--csv")
    rows = list(csv.DictReader(io.StringIO(answer.out)))
    assert [(Path(each["name"]).as_posix(), each["fault"], each["mazes"]) for each in rows] == [
        ("'=1+1.txt", "longer", "1"),
        ("a", "", "150"),
        ("b", "crash", "0"),
        ("absent.py", "crash", "0"),
    ]
    assert (rows[2]["line"], answer.status) == ("2", 1)
    assert "SyntaxError" in rows[2]["reason"]
    assert [each["file"] for each in rows[1:3]] == ["main.py", "broken.py"]


@pytest.mark.usefixtures("hurry")
def test_the_table_has_one_line_for_each_hand_in_and_no_english_code_in_french(labyrinthe):
    names = "leftovers.py", "first_exit_only.py", "returns_reverse.py"
    whats = *(shutil.copy(CASES / "marking" / each, each) for each in names), "absent.py"
    heading, *lines = labyrinthe("check", *whats).out.splitlines()
    assert [each.split()[0] for each in lines] == list(whats)
    assert heading.split()[2:8] == ["perfect", "loops", "exits", "no-way-out", "long", "Score"]
    assert lines[2].split()[1:8] == ["fewest", *["missed"] * 5, "0.00"]
    assert "Cannot read" in lines[3]
    for arguments in whats, whats[2:3]:
        french = labyrinthe("check", *arguments, "--language=fr").out
        assert "sans issue" in french
        assert not re.search(r"\b(fewest|perfect|loops|exits|no-way-out|missed|ok)\b", french)


@pytest.mark.usefixtures("hurry")
@pytest.mark.parametrize(
    ("others", "line"), [([], "loops       no fault in"), (["astar"], "astar (cheapest): no fault")]
)
def test_a_terminal_is_shown_each_result_as_it_comes(monkeypatch, capsys, others, line):
    monkeypatch.setattr("app.cli.terminal.QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    command.main([str(PROGRAMS / "right_dijkstra.py"), *others], standalone_mode=False)
    assert line in capsys.readouterr().err


def test_saving_failures_replaces_no_file(labyrinthe):
    shutil.copy(SOLUTIONS / "longer.txt", "ann.txt")
    Path("ann-longer.txt").write_text("mine")
    for _ in range(2):
        labyrinthe("check", "ann.txt", "-o", ".")
    assert sorted(map(str, Path().iterdir())) == ["ann-longer-2.txt", "ann-longer.txt", "ann.txt"]
    assert Path("ann-longer.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("absent.py", "no file, folder or algorithm 'absent.py'"),
        ("astar:weight=99 greedy", "weight"),
        ("astar --promise best", "best"),
        ("astar --json --csv", "not both"),
        ("astar --cases perfect,lops", "'lops' is not one of perfect, loops"),
        ("astar --cases costs", "--promise cheapest"),
        ("astar --maze endless.txt --maze other.txt", "--maze once"),
        ("astar --maze absent.txt", "absent.txt"),
        ("astar --maze endless.txt", "no exit"),
        ("astar -o endless.txt", "not a folder"),
        ("empty", "holds no program"),
    ],
)
def test_bad_input_is_refused(labyrinthe, arguments, cause):
    Path("empty").mkdir()
    Path("endless.txt").write_text("4\n3\n####\n#D #\n####\n")
    answer = labyrinthe("check", *arguments.split())
    assert (answer.status, answer.out) == (2, "")
    assert cause in answer.err


def test_the_manual_leads_from_the_starter_to_a_fixed_fault(labyrinthe):
    names = "checking.md", "checking-reference.md"
    page = "".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in names)
    mine = Path(shutil.copy(ROOT / "resources" / "starters" / "solve.en.txt", "mine.py"))
    blocks = re.findall(r"^```(console|diff|json)\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    (sample,) = (json.loads(text) for kind, text in blocks if kind == "json")
    answer = labyrinthe("check", "mine.py", "--promise", "cheapest", "--json")
    assert json.loads(answer.out) == [sample]
    assert len(blocks) > 5
    for kind, text in blocks:
        if kind == "console":
            command, _, shown = text.partition("\n")
            answer = labyrinthe(*shlex.split(command)[2:])
            assert (answer.out + answer.err).replace("\\", "/") == shown
        for change in text.split("\n\n") if kind == "diff" else ():
            old, new = (
                "".join(re.findall(rf"^{sign}(.*\n)", change + "\n", re.MULTILINE))
                for sign in ("-", r"\+")
            )
            assert old in mine.read_text()
            mine.write_text(mine.read_text().replace(old, new))
