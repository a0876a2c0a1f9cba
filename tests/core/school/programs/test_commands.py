import shutil
import subprocess
import sys

import pytest

from core.counting import by_cells
from core.errors import NoCellsError, OptionError
from core.narration import narrate
from core.runs import generate
from core.school.programs import Program, Role, Runner
from core.school.programs.faults import UnsupportedError
from core.school.programs.program import quoted, spelt_in
from core.solvers.outcome import Status
from core.steps import Event
from tests.core.oracle import cheapest, drawn, solving
from tests.core.school.programs.kit import HERE, HOOK, command, outcome_of, watch, words

ASKING = """
import sys
def ask(*requests):
    for request in requests:
        print(request, flush=True)
        print(input(), end=" ", file=sys.stderr, flush=True)
"""
TO_THE_EXIT = "ask(*'moveForward turnRight moveForward turnRight90 moveForward turnLeft'.split())\n"
TO_THE_EXIT += "ask('moveForward')\n"


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
@pytest.mark.parametrize(("protocol", "source"), [("run", "path.c"), ("mms", "mouse.c")])
def test_a_c_program_runs_through_each_protocol(tmp_path, protocol, source):
    subprocess.run(["cc", HERE / source, "-o", tmp_path / "A.out"], check=True)
    mazes = [generate("wilson", 7, 4, seed) for seed in range(5)]
    mazes += map(by_cells, mazes[:])
    with Runner(Program.named(f"{protocol}:{quoted(tmp_path / 'A.out')}")) as runner:
        costs = [each.cost for each in runner.solve_each(mazes) if each]
    assert costs == [cheapest(maze) for maze in mazes]


@pytest.mark.parametrize("line", ["(1, 1)", "1,1", "[(1, 1), (1, 2)]"])
def test_a_path_in_another_notation_is_named_as_the_cause(tmp_path, line):
    outcome = outcome_of(command(tmp_path, "run", f"print({line!r})"))
    assert outcome.status is Status.MISSED
    assert f"It prints “{line}”" in words(outcome.reason)


def test_the_lines_of_a_command_become_steps_output_and_a_path(tmp_path):
    source = r"""
        print(input(), "by", input())
        print("open 1 2\nexplore 1 2\nsay {Hello} <b>\nexplore 0 0\n1 1\r\n 1  2\n1 3", end="")
    """
    run, debug_log = watch(command(tmp_path, "run", source))
    assert [words(narrate(run, each).sentence) for each in (1, 2, 3)] == [
        "It keeps (1, 2) for later.",
        "It explores (1, 2).",
        "{Hello} <b>",
    ]
    assert debug_log.printed().split() == ["7", "by", "5"]
    assert run.trace.total.explored == 1
    assert "breaks off after (1, 3)" in words(run.trace.result.reason)


def test_a_command_that_never_reads_a_large_maze_holds_nothing_up(tmp_path):
    outcome = outcome_of(command(tmp_path, "run", "pass"), generate("binary-tree", 200, 200, 1))
    assert outcome.status is Status.MISSED


@pytest.mark.parametrize("protocol", ["run", "mms"])
def test_a_command_that_fails_is_quoted(tmp_path, protocol):
    outcome = outcome_of(command(tmp_path, protocol, "1 / 0"))
    assert outcome.status is Status.CRASH
    assert str(outcome.reason).endswith("ZeroDivisionError: division by zero")


def test_a_command_that_is_not_there_is_bad_input(tmp_path):
    with pytest.raises(OptionError, match="Cannot start"):
        outcome_of(f"run:{quoted(tmp_path / 'absent')}")


@pytest.mark.parametrize("name", ["plain", "two words", "TP d'info", "this && that"])
def test_the_file_of_a_command_is_found_whatever_its_name(tmp_path, name):
    spelling = spelt_in(tmp_path / name, Role.RUN, f"python3 {quoted(f'{name}.py')}")
    assert Program.named(spelling).files == [tmp_path / name / f"{name}.py"]


def test_a_quoted_folder_alone_names_no_file():
    assert Program.named("run:cd 'this && that'; ./a.out").files == []


def test_a_mouse_gets_the_answers_of_mms(tmp_path):
    answers = {
        "mazeWidth": "3",
        "mazeHeight": "2",
        "wallFront": "false",
        "wallFront 2": "false",
        "wallFront 3": "true",
        "wallRight": "true",
        "wallBack": "true",
        "moveForward 0": "crash",
        "moveForward 2": "crash",
        "wallFront 1": "true",
        "turnRight": "ack",
        "wallLeft": "true",
        "moveForwardHalf  4": "ack",
        "getStat total-distance": "6",
        "getStat total-turns": "1",
        "getStat score": "-1",
        "wasReset": "false",
        "ackReset": "ack",
        "wallRight 1": "true",
    }
    ignored = "hello\nsetText 9 9 far\nsetWall 0"
    source = f"{ASKING}print({ignored!r})\nask(*{list(answers)})\n{TO_THE_EXIT}"
    run, debug_log = watch(command(tmp_path, "mms", source), by_cells(HOOK))
    shown, printed = debug_log.printed().split("\n", 1)
    assert shown == "Invalid command: hello"
    assert printed.split()[: len(answers)] == list(answers.values())
    assert run.trace.result.cost == 4


def test_a_watched_mouse_draws_and_goes_on_but_is_judged_at_its_first_arrival(tmp_path):
    source = (
        f"{ASKING}print('setWall 0 0 e\\nsetColor 0 0 G\\nsetText 2 0 the exit is here')\n"
        f"{TO_THE_EXIT}print('clearAllColor\\nclearWall 1 0 w')\n"
        "ask('turnLeft', 'turnLeft', 'moveForward', 'turnRight45')"
    )
    spelling, maze = command(tmp_path, "mms", source), by_cells(HOOK)
    (run, debug_log), plain = watch(spelling, maze), solving(maze, spelling)
    start, exit_tile = maze.index(0, 0), maze.index(2, 0)
    first, last = (
        [debug_log.drawings(position, layer) for layer in ("Wall", "Color", "Text")]
        for position in (1, len(run.trace))
    )
    assert first == [{start + 1: "wall"}, {start: "G"}, {exit_tile: "the exit i"}]
    assert last == [{}, {}, first[2]]
    assert (run.trace.total.counts[Event.ROAM], plain.trace.total.counts[Event.ROAM]) == (3, 0)
    assert run.trace.total.work == plain.trace.total.work
    assert run.trace.result.cost == plain.trace.result.cost == 4
    assert "turnRight45" in str(debug_log.after_arrival)


def test_a_mouse_goes_from_door_to_door_when_tiles_are_counted(tmp_path):
    maze = drawn("#######", "#     #", "# # ###", "D #   S", "#######")
    assert outcome_of(command(tmp_path, "mms", ASKING + TO_THE_EXIT), maze).cost == cheapest(maze)


def test_what_a_mouse_cannot_do_is_named(tmp_path):
    spelling = command(tmp_path, "mms", f"{ASKING}ask('moveForwardHalf')")
    with pytest.raises(UnsupportedError, match=r"moveForwardHalf.*no fault of the mouse"):
        outcome_of(spelling)
    with pytest.raises(NoCellsError):
        outcome_of(spelling, drawn("DS"))


def test_a_mouses_places_are_named_in_cells_even_on_tiles(tmp_path):
    outcome = outcome_of(command(tmp_path, "mms", f"{ASKING}ask('moveForward')"))
    assert words(outcome.reason) == "It stops at (0, 1), short of an exit."


def test_a_mouse_that_waits_after_a_misspelt_request_is_told_so(tmp_path):
    seconds = 1 if sys.platform == "win32" else 0.15  # starting cmd and Python counts
    outcome = outcome_of(command(tmp_path, "mms", f"{ASKING}ask('moveFoward')"), seconds=seconds)
    assert "an answer to “moveFoward”" in words(outcome.reason)


@pytest.mark.parametrize(
    ("line", "is_unknown"), [("pyton a.py", True), ("./a.out", True), ("exit 1", False)]
)
def test_a_command_that_windows_cannot_find_is_told_from_a_crash(monkeypatch, line, is_unknown):
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("shutil.which", lambda name: None)
    spelling = spelt_in(r"\\server\share", Role.RUN, line)
    assert spelling == rf'run:pushd "\\server\share" && {line}'
    assert Program.named(spelling).is_unknown_to_cmd == is_unknown


def test_a_command_gets_terrain_in_version_2_with_nothing_after_the_costs(tmp_path):
    source = "import sys\nlines = sys.stdin.read().splitlines()\nprint(lines[0], lines[-1].split())"
    muddy = HOOK.with_costs(9, HOOK.exits)
    _, debug_log = watch(command(tmp_path, "run", source), muddy)
    assert (
        debug_log.printed().startswith("labyrinthe maze 2 [") and "end" not in debug_log.printed()
    )
