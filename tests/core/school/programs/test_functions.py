import networkx as nx
import pytest

from core.catalogue import GENERATORS, SOLVERS
from core.counting import by_cells
from core.errors import FileError, OptionError
from core.referee import judge_maze
from core.runs import generate, solve
from core.school.programs import Program, Role, Runner
from core.solvers.outcome import Status
from core.steps import Event
from core.work import finish
from tests.core.oracle import cheapest, drawn, graph_of, random_maze, solving
from tests.core.school.programs.kit import HOOK, PROGRAMS, outcome_of, watch, words, written

DIJKSTRA = str(PROGRAMS / "right_dijkstra.py")


def test_one_child_finds_the_cheapest_path_in_many_mazes():
    mazes = [random_maze(seed) for seed in range(150)]
    with Runner(Program.named(DIJKSTRA)) as runner:
        outcomes = [each for each in runner.solve_each(mazes) if each]
    assert [each.cost for each in outcomes] == [cheapest(maze) for maze in mazes]
    assert {each.status for each in outcomes} == {Status.SOLVED, Status.UNREACHABLE}


def test_solve_and_generate_run_unchanged_on_every_shape(tmp_path):
    written(tmp_path, "NAME = 'the neighbour'", "core.py")
    source = (PROGRAMS / "marks_when_pushed.py").read_text()
    spelling = written(tmp_path, f"import core\nassert core.NAME\n{source}")
    with Runner(Program.named(spelling)) as runner:
        for shape in "square", "hexagonal", "triangular", "round":
            maze = generate(str(PROGRAMS / "right_backtracker.py"), 5, 5, 1, shape=shape)
            assert judge_maze(maze).fault is None
            assert finish(runner.solve(maze)).path.tolist() == solve(maze).path.tolist()


def test_a_generator_follows_its_seed_and_leaves_what_it_never_joined(tmp_path):
    backtracker = str(PROGRAMS / "right_backtracker.py")
    first, again, other = (generate(backtracker, 6, 4, seed) for seed in (1, 1, 2))
    assert first == again != other
    lazy = written(tmp_path, "def generate(grid): grid.join((0, 0), (1, 0))")
    assert nx.number_connected_components(graph_of(by_cells(generate(lazy, 3, 2, 1)))) == 5


def test_work_is_counted_from_what_it_asks(tmp_path):
    source = "def solve(maze):\n for each in [maze.start] * 3 + [(0, 0)]: maze.neighbours(each)"
    run = solving(HOOK, written(tmp_path, source))
    assert (run.trace.total.work, run.trace.total.explored) == (3, 1)


@pytest.mark.parametrize("name", ["right_resoud.py", "right_hand.py"])
def test_the_result_is_in_the_reading_of_whoever_asks(name):
    in_tiles, in_cells = (solving(each, str(PROGRAMS / name)) for each in (HOOK, by_cells(HOOK)))
    assert (in_tiles.trace.result.cost, in_cells.trace.result.cost) == (8, 4)
    assert in_cells.trace.total.explored <= 6


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("part", [":", "1:", ":-1", "1:-1"])
def test_resoud_may_go_either_way_and_leave_out_either_end(tmp_path, part, way):
    path = [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (4, 1), (5, 1)]
    assert outcome_of(written(tmp_path, f"def resoud(L): return {path[::way]}[{part}]")).cost == 8


def test_resoud_may_give_nothing_between_two_ends_that_touch(tmp_path):
    assert outcome_of(written(tmp_path, "def resoud(L): return []"), drawn("DS")).cost == 1


def test_a_hand_in_loads_from_its_folder_and_gets_a_real_list(tmp_path, capsys):
    (tmp_path / "lab1.txt").write_text("my maze")
    written(tmp_path, "SIDE = 7", "app.py")
    source = """
        import copy, numpy, app
        print(open("lab1.txt").read())
        if __name__ == "__main__":
            raise SystemExit
        def resoud(L):
            donnees, largeur, hauteur = L
            assert largeur == app.SIDE and len(donnees) == largeur * hauteur
            copied = copy.deepcopy(donnees)
            assert isinstance(copied, list) and copied == donnees and donnees.index(2) == 8
            donnees[0] = 9
            assert copied[0] == 0
            print(donnees[0], donnees[numpy.int64(8)], donnees[7:9])
    """
    assert solve(HOOK, written(tmp_path, source)).status is Status.MISSED
    assert capsys.readouterr() == ("", "my maze\n9 2 [0, 2]\n")


def test_nothing_lasts_from_one_maze_to_the_next(tmp_path):
    written(tmp_path, "calls = []", "beside.py")
    source = """
        import random, numpy, beside
        def solve(maze, seen=[]):
            seen.append(1), beside.calls.append(1)
            raise ValueError(len(seen), len(beside.calls), random.random(), numpy.random.rand())
    """
    with Runner(Program.named(written(tmp_path, source))) as runner:
        (reason,) = {str(each.reason) for each in runner.solve_each([HOOK] * 3) if each}
    assert "(1, 1, 0." in reason
    assert not (tmp_path / "__pycache__").exists()


def test_a_walk_ends_at_the_exit_and_loses_its_loops(tmp_path):
    source = """
        def walk(robot):
            while True:
                robot.turn_left()
                while not robot.is_open("ahead"):
                    robot.turn_right()
                robot.forward()
    """
    run = solving(HOOK, written(tmp_path, source))
    assert run.trace.result.cost == 8
    assert run.trace.total.counts[Event.LOOP] == 1


def test_an_illegal_path_is_drawn_up_to_its_first_bad_move(tmp_path):
    run = solving(HOOK, written(tmp_path, "def solve(m): return [(1, 1), (1, 2), (2, 2), (5, 1)]"))
    assert run.trace.result.status is Status.ILLEGAL
    assert (
        words(run.trace.result.reason) == "After (1, 2), the path enters (2, 2), which is a wall."
    )
    assert run.trace.total.counts[Event.PATH] == 2


def test_choosing_runs_nothing_and_keeps_the_spelling(tmp_path):
    source = "open('ran', 'w')\ndef solve(maze): pass\ndef generate(grid): pass"
    spelling = written(tmp_path, source, "My Work.PY")
    assert str(SOLVERS.choose(spelling)) == str(GENERATORS.choose(spelling)) == spelling
    assert Program.named(spelling).role is Role.SOLVE
    assert str(SOLVERS.choose(" MMS: python3 Main.py")) == "mms:python3 Main.py"
    assert not (tmp_path / "ran").exists()


def test_what_cannot_be_chosen_is_refused_with_its_cause(tmp_path):
    with pytest.raises(FileError, match="No such file"):
        SOLVERS.choose(str(tmp_path / "absent.py"))
    with pytest.raises(FileError, match="past the limit"):
        SOLVERS.choose(written(tmp_path, "#" * 1_000_001))
    with pytest.raises(OptionError, match=r"solve\(maze\), walk\(robot\), resoud\(L\)"):
        SOLVERS.choose(str(PROGRAMS / "right_backtracker.py"))
    for spelling in DIJKSTRA, "run:./a.out":
        with pytest.raises(OptionError, match="generate"):
            GENERATORS.choose(spelling)
    with pytest.raises(OptionError, match="Give a command"):
        SOLVERS.choose("run: ")


@pytest.mark.parametrize(
    ("encoding", "newline", "head"),
    [("utf-8-sig", "\r\n", "# é"), ("latin-1", "\r", "# coding: latin-1\n# é")],
)
def test_a_file_runs_however_python_would_read_it(tmp_path, encoding, newline, head):
    file = tmp_path / "élève 1.py"
    file.write_text(
        f"{head}\n{(PROGRAMS / 'right_dijkstra.py').read_text()}", encoding, newline=newline
    )
    run, debug_log = watch(str(file))
    assert run.trace.result.cost == 8
    source = Program.named(str(file)).source
    assert source.startswith(f"{head}\nimport heapq\n")
    assert source.splitlines()[debug_log.lines[-1] - 1].split()[0] == "return"


@pytest.mark.parametrize(
    "line",
    ["import os, tas", "from tas import a", "from tas import *", "from tas import (\n    a,\n)"],
)
def test_a_module_is_found_however_it_is_imported(tmp_path, line):
    main, module = tmp_path / "main.py", tmp_path / "tas.py"
    main.write_text(f"{line}\ndef solve(maze): ...")
    module.write_text("a = 1")
    assert Program.named(str(main)).files == [main, module]
