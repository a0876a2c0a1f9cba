"""What counts as explored, held against counts that the programs make themselves."""

import ast
from itertools import product

import numpy as np
import pytest

from core.catalogue import SOLVERS
from core.formats import read_file
from core.maze import Maze
from core.narration import narrate
from core.runs import Solving
from core.school.programs import Program, Runner
from core.school.programs.debug_log import DebugLog, OutputSink
from core.steps import Event
from core.work import finish
from tests.core.oracle import CASES, drawn
from tests.core.school.programs.kit import watch, words, written

ROOT = CASES.parents[1]
LAB3 = read_file(ROOT / "mazes" / "lab3.txt").maze
HAND_IN = (CASES / "course" / "labyrinthe.py").read_text(encoding="utf-8")
OURS = (ROOT / "resources/assignments/course/labyrinthe.py").read_text(encoding="utf-8")
PUSH = "tas_ajoute(tas, voisine, poids_position_ponderee)"
POP = "n = tas_supprime(tas, poids_position_ponderee)"
# Every corner has a start on one of these, with and without an outer wall.
FIELD = drawn("D        ", "   #     ", "   #  #  ", "      #  ", " ##   # S", "         ")
ROOM = drawn("#" * 9, "#D      #", *["#       #"] * 3, "#  #### #", "#     #S#", "#" * 9, "#" * 9)
MAZES = [LAB3, ROOM, *(Maze.from_grid(np.rot90(FIELD.grid, turns)) for turns in range(4))]

SCANS = [
    "for y in range(H):\n for x in range(W): at(x, y)",
    "for x in range(W):\n for y in range(H): at(x, y), at(x, y)",
    "for y in reversed(range(H)): print([at(x, y) for x in range(W)])",
    "for y in range(1, H - 1):\n for x in range(1, W - 1): at(x, y)",
    "for x in range(1, W, 2):\n for y in range(1, H, 2): at(x, y)",
    "next(0 for y in range(H) for x in range(W) if at(x, y) + 1 and (x, y) == start)",
    "next(0 for x in range(W) for y in range(H) if at(x, y) + 1 and (x, y) == start)",
    "import copy; data = copy.deepcopy(data); print(data, [each for each in data])",
]
SEARCH = """
    def scan():
        nonlocal data
        {scan}
    scan(), scan()
    read, origin, waiting = {{start}}, {{start: None}}, [start]
    while waiting and (here := waiting.pop({end})) != goal:
        x, y = here
        for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if 0 <= a < W and 0 <= b < H and (a, b) not in origin and at(a, b) != wall:
                read.add((a, b)), waiting.append((a, b))
                origin[a, b] = here
    scan()
    print("\\n", len(read))
    path = [goal]
    while origin[path[-1]]:
        path.append(origin[path[-1]])
    return path[::-1]
"""
HEADS = [
    """def resoud(L):
    (data, W, H), wall = L, 0
    start, goal = (divmod(data.index(code), W)[::-1] for code in (2, 3))
    at = lambda x, y: data[x + y * W]""",
    """def search(data, start, goal):
    W, H, wall = len(data), len(data[0]), 1
    at = lambda x, y: data[x][y]""",
]


def changed(source, *pairs):
    for old, new in pairs:
        assert old in source
        source = source.replace(old, new)
    return source


def steps_of(run):
    return [run.trace[each] for each in range(len(run.trace))]


@pytest.mark.parametrize(("head", "scan"), list(product(HEADS, SCANS)))
def test_a_scan_of_the_grid_explores_nothing(tmp_path, head, scan):
    end = SCANS.index(scan) % 2 - 1  # depth first or breadth first
    source = head + SEARCH.format(scan=scan.replace("\n", "\n        "), end=end)
    # A function on a grid is called for each exit, so keep one.
    mazes = [each.with_tiles(each.exits[1:], 1) for each in MAZES]
    log = DebugLog()
    with Runner(Program.named(written(tmp_path, source)), OutputSink([], log)) as runner:
        finish(runner.load())
        for maze in mazes:
            run = Solving(maze, runner.choice())
            assert finish(run.complete()).cost
            # With no outer wall, the read where a search meets a scan may belong to either.
            doubt = 1 if maze.tiles[0] else 0
            assert abs(run.trace.total.explored - int(log.printed().split()[-1])) <= doubt


@pytest.mark.parametrize("source", [HAND_IN, OURS], ids=["numpy", "list"])
def test_an_a_star_explores_what_it_takes_from_its_heap(tmp_path, capsys, source):
    counts = []
    take = "x,y,c,h=dechiffre_position_ponderee(n)\n        if" if source is HAND_IN else POP
    for estimate in "min(", "0 * min(":
        counting = changed(source, ("min(", estimate), (take, f"print('took')\n        {take}"))
        counting = changed(counting, ("def resoud(L):", "def resoud(L):\n    print('begun')"))
        run = Solving(LAB3, SOLVERS.choose(written(tmp_path, counting)))
        finish(run.complete())
        assert run.trace.total.explored == capsys.readouterr().err.split("begun")[-1].count("took")
        assert run.trace.result.cost == 60
        counts.append(run.trace.total.explored)
    assert counts[0] < counts[1] < LAB3.place_count


VARIATIONS = {
    "as it is": [],
    "keywords": [(PUSH, "tas_ajoute(poids=poids_position_ponderee, v=voisine, T=tas)")],
    "lists": [("positions.append((a, b))", "positions.append([a, b])")],
    "its own φ": [("N = 2**16", "N = 1000")],
    "backwards": [("chemin[::-1]", "chemin[1:-1]")],
    "no return": [("    return sommet\n", ""), (POP, f"n = tas[0]; {POP[4:]}")],
    "a demonstration": [("# Exercise 18", "tas_ajoute(Tableau(1), 65537, poids_max)")],
    "tuples": [
        ("x + y * N + c * N**2 + h * N**3", "(x, y, c, h)"),
        ("n = int(n)", "return n"),
    ],
}


@pytest.mark.parametrize("changes", VARIATIONS.values(), ids=VARIATIONS)
def test_a_students_a_star_makes_the_steps_of_ours(tmp_path, changes):
    maze = drawn("#########", "#D#     #", "# # ### #", "#   #S  #", "#########")
    run, _ = watch(written(tmp_path, changed(OURS, *changes)), maze)
    ours = Solving(maze, SOLVERS.choose("course-astar:mark=pushed"))
    finish(ours.complete())
    searches = [[each for each in steps_of(r) if each.event != Event.PATH] for r in (run, ours)]
    assert searches[0] == searches[1]
    assert run.trace.result.cost == ours.trace.result.cost
    for position in range(1, len(searches[0]) + 1):
        theirs, our = (words(narrate(each, position).sentence) for each in (run, ours))
        assert theirs == our.replace(", the lowest", "")


def test_the_heap_is_kept_as_its_code_left_it_even_if_that_is_wrong(tmp_path):
    wrong = ("while i > 0 and", "while i > 2 and")
    source = changed(OURS, wrong, (PUSH, f"{PUSH}; print(tas)"))
    run, log = watch(written(tmp_path, source), ROOM)
    pushes = np.flatnonzero(run.trace.events == Event.OPEN) + 1
    printed = list(map(ast.literal_eval, log.printed().splitlines()))
    assert [log.heap(int(each), None).slots for each in pushes] == printed


def test_a_heap_of_other_values_leaves_the_reads_as_steps(tmp_path):
    source = changed(
        OURS,
        ("x + y * N + c * N**2 + h * N**3", "(c + h, (x, y), c)"),
        ("n = int(n)", "return *n[1], n[2], n[0] - n[2]"),
    )
    run, log = watch(written(tmp_path, source))
    assert (run.trace.result.cost, run.trace.total.explored) == (8, 11)
    assert not run.tells_its_open_set
    heaps = [log.heap(log.positions[turn], turn).slots for turn in range(len(log.lines))]
    assert next(filter(None, heaps)) == [(4, (1, 1), 0)]


def test_resoud_gets_the_files_own_tableau(tmp_path):
    source = f"""{HAND_IN}
def resoud(L):
    print("\\n", isinstance(L[0], Tableau), L[0].capacite, len(L[0]), L[0].index(2))
    return L[0][-1]
"""
    run, log = watch(written(tmp_path, source))
    assert log.printed().split()[-4:] == ["True", "35", "35", "8"]
    assert "Indice hors du tableau" in str(run.trace.result.reason)
