from collections import deque
from copy import deepcopy
from random import Random

import pytest

from core.school.programs.debug_log import Value, VariableHistory
from core.school.programs.host.variables import Variable
from core.school.programs.limits import LINES_FOLLOWED
from core.school.programs.value_display import PlaceFinder, in_words
from tests.core.school.programs.kit import HOOK, watch, written


def contents(debug_log, turn, call=-1):
    return {name: value.content for name, value in debug_log.variables(turn, call).items()}


def change_at_random(value, dice):
    entry = dice.choice([(dice.randrange(9), 1), [dice.randrange(3)], dice.random(), None])
    key = dice.randrange(12), 0
    if isinstance(value, set):
        value ^= {key}
    elif isinstance(value, dict):
        dice.choice([lambda: value.pop(key, 0), lambda: value.update({key: entry})])()
    elif dice.random() < 0.5 or not value:
        value.insert(dice.choice([0, len(value), len(value) // 2]), entry)
    else:
        del value[dice.choice([0, -1, len(value) // 2])]
    inner = [
        each
        for each in (value.values() if isinstance(value, dict) else value)
        if type(each) is list
    ]
    if inner and dice.random() < 0.3:
        dice.choice(inner)[0] += 1


@pytest.mark.parametrize("kind", [list, deque, set, dict])
def test_a_variable_is_rebuilt_as_it_was_at_any_turn(kind):
    dice, variable, history, value, copies = Random(1), Variable(), VariableHistory(), kind(), []
    for turn in range(400):
        for _ in range(dice.randrange(3)):
            change_at_random(value, dice)
        if change := variable.change_to(value):
            history.add(turn, deepcopy(change))
        copies.append(deepcopy(list(value) if kind is deque else value))
    for turn in dice.sample(range(400), 400):
        assert history.at(turn) == (kind.__name__, len(copies[turn]), copies[turn])


def test_each_turn_has_its_line_its_variables_its_steps_and_its_output(tmp_path):
    source = """
        LIMIT = 2
        def double(n):
            return 2 * n
        def solve(maze):
            seen = [each for each in (1, 2)]
            print("one")
            around = maze.neighbours(maze.start)
            seen.append(double(4))
            print("two")
            seen[5]
    """
    _, debug_log = watch(written(tmp_path, source))
    seen, around = (
        [turn for turn, line in enumerate(debug_log.lines) if line == each] for each in (5, 7)
    )
    assert debug_log.lines[seen[-1] :] == [5, 6, 7, 8, 3, 8, 9, 10]
    assert debug_log.turn_at(1) == around[0]
    assert debug_log.printed(turn=around[0]) == "one\n"
    known = {"LIMIT": 2, "seen": [1, 2], "around": [(1, 2)]}
    assert contents(debug_log, around[0]) == known
    assert contents(debug_log, around[0] + 2) == {"LIMIT": 2, "n": 4}
    assert contents(debug_log, debug_log.last_turn) == known | {"seen": [1, 2, 8]}
    assert debug_log.fault.line == 10


def test_each_call_of_a_recursion_has_its_own_variables(tmp_path):
    source = """
        def down(n, seen):
            seen.append(n)
            if n < 7:
                mine = [n]
                down(n + 1, seen)
            return n
        def solve(maze):
            trail = []
            down(1, trail)
    """
    _, debug_log = watch(written(tmp_path, source))
    deepest, back_up = [turn for turn, line in enumerate(debug_log.lines) if line == 6][:2]
    trail = [1, 2, 3, 4, 5, 6, 7]
    assert contents(debug_log, deepest) == {"n": 7, "seen": trail}
    assert contents(debug_log, back_up) == {"n": 6, "seen": trail, "mine": [6]}
    stack = debug_log.stack(deepest)
    assert [each[:2] for each in stack] == [("solve", 9), *[("down", 5)] * 6, ("down", 6)]
    assert [each.simple_variables["n"].content for each in stack[1:]] == trail
    assert contents(debug_log, deepest, 5) == {"n": 5, "seen": trail, "mine": [5]}
    assert contents(debug_log, deepest, 0) == {"trail": trail}


def test_objects_and_arrays_are_shown_without_running_their_code(tmp_path):
    source = """
        import numpy, queue
        class Node:
            def __init__(self, place): self.place = place
            def __repr__(self): raise SystemExit
        def solve(maze):
            node, grid, loop = Node(maze.start), numpy.zeros((1, 2), int), []
            nodes, arrays, big = [node], [grid], list(range(30_000))
            waiting, flags = queue.PriorityQueue(), bytearray(2)
            waiting.put((3, maze.start))
            grid[0, 1] = flags[1] = 7
            loop.append(loop), arrays.insert(0, grid + 1)
    """
    run, debug_log = watch(written(tmp_path, source))
    values = debug_log.variables(debug_log.last_turn)
    assert run.trace.result.status == "missed"
    assert in_words(values["nodes"].content, 80) == "[<Node (1, 1)>]"
    assert PlaceFinder(HOOK).tiles(values["nodes"]) == [HOOK.start]
    assert (values["node.place"].content, values["grid"].content) == ((1, 1), [[0, 7]])
    assert (values["waiting"].content, values["flags"].content) == ([(3, (1, 1))], [0, 7])
    assert (values["big"].size, in_words(values["big"].content, 80)) == (30_000, "…")


def test_lines_stop_at_their_limit_but_a_fault_still_has_its_turn(tmp_path):
    source = """
        def solve(maze):
            for count in range(40_000):
                pass
            maze.neighbours(maze.start)
            count / 0
    """
    _, debug_log = watch(written(tmp_path, source))
    assert len(debug_log.lines) == LINES_FOLLOWED + 1 > 50_000
    assert contents(debug_log, 50_000) == {"count": 25_000}
    assert debug_log.turn_at(1) is None
    assert (debug_log.lines[-1], contents(debug_log, debug_log.last_turn)) == (5, {"count": 39_999})


def test_a_recursion_that_is_too_deep_can_be_looked_at(tmp_path):
    source = (
        "def solve(maze, path=((1, 1),), depth=0):\n    return solve(maze, [path[0]], depth + 1)"
    )
    _, debug_log = watch(written(tmp_path, source))
    assert "RecursionError" in str(debug_log.fault.reason)
    assert contents(debug_log, debug_log.last_turn)["depth"] > 950


@pytest.mark.parametrize(
    "content",
    [
        {(1, 2), (3, 3)},
        [[1, 2], [3, 3]],
        {(1, 2): None, (3, 3): (1, 2)},
        [(4, (1, 2)), (5.5, 1, (3, 3))],
        [(4, 1, 2), (5, 3, 3)],
        [[(1, 1), (1, 2)], [(1, 1), b"...", (3, 3)]],
        [(1, (1, 2), [(1, 1)]), (2, 2, [(1, 1), (3, 3)])],
        [(None, (1, 2)), ((1, 1), (3, 3))],
    ],
)
def test_places_are_found_however_they_are_held(content):
    tiles = PlaceFinder(HOOK).tiles(Value("any", 2, content))
    assert sorted(map(HOOK.position, tiles)) == [(1, 2), (3, 3)]


def test_numbers_are_places_only_for_the_course_and_only_on_the_floor():
    course, other = PlaceFinder(HOOK, by_number=True), PlaceFinder(HOOK)
    costs = Value("dict", 2, {8: 0, 15: float("inf")})
    assert course.numbers(costs) == {8: "0", 15: "∞"}
    assert course.tiles(Value("list", 1, [(3, 15)])) == [15]
    assert other.tiles(costs) == course.tiles(Value("list", 2, [8, 0])) == []
