"""Drawn paths, against a search by networkx through every way to read them."""

import networkx as nx
import numpy as np
import pytest

from core.catalogue import SOLVERS
from core.formats import STYLES, read_text, write_solution
from core.maze import Maze
from core.referee import Promise, Status
from core.referee.drawn_paths import judge_drawing
from core.runs import solve
from core.work import finish
from tests.core import oracle


def judged(*rows, promise=Promise.CHEAPEST):
    reading = read_text("\n".join(rows))
    return finish(judge_drawing(reading.maze, reading.strokes, promise))


@pytest.mark.parametrize("style", STYLES)
def test_what_our_solvers_draw_is_legal_at_their_own_cost(style):
    faults, names = set(), [each.name for each in SOLVERS if not each.needs]
    for seed in range(48):
        maze = oracle.random_maze(seed)
        outcome = solve(maze, names[seed % len(names)])
        if outcome.cost is not None:
            reading = read_text(write_solution(maze, outcome.path, style))
            judgement = finish(judge_drawing(maze, reading.strokes, Promise.CHEAPEST)).judgement
            assert (judgement.cost, judgement.best) == (outcome.cost, oracle.cheapest(maze))
            faults.add(judgement.fault)
    assert faults == {None, Status.LONGER}


def test_marks_are_legal_exactly_when_one_path_goes_through_them_all():
    random, verdicts = np.random.default_rng(0), set()
    for _ in range(400):
        grid = np.ones((3, 4), np.uint8)
        ends = random.choice(12, random.integers(2, 4), replace=False).tolist()
        grid.flat[ends] = [2, 3, 3][: len(ends)]
        maze = Maze.from_grid(grid)
        marks = {each for each in range(12) if each not in ends and random.random() < 0.7}
        graph = oracle.graph_of(maze).subgraph([*marks, *ends])
        is_legal = any(marks <= set(each) for each in nx.all_simple_paths(graph, ends[0], ends[1:]))
        strokes = np.isin(np.arange(12), list(marks)).astype(np.uint8) * 15
        drawing = finish(judge_drawing(maze, strokes, Promise.SOME))
        assert (drawing.judgement.fault is None) == is_legal
        assert not is_legal or marks <= set(drawing.outcome.path.tolist())
        verdicts.add(is_legal)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["#######", "#D+++S#", "###+###", "#######"], "branches at (3, 2)"),
        (["#######", "#D+++S#", "#+###+#", "#+++++#", "#######"], "branches at (1, 3)"),
        (["#######", "#D+++S#", "#######", "# +   #", "#######"], "(2, 1) is not joined"),
        (["#######", "#D++ S#", "#######"], "breaks off after (3, 1)"),
        (["#######", "#D ++S#", "#######"], "breaks off after (1, 1)"),
        (["#####", "#D+ #", "#  +#", "#  S#", "#####"], "breaks off after (2, 3)"),
        (["███████", "█D─│─S█", "███████"], "breaks off after (2, 1)"),
    ],
)
def test_a_bad_drawing_is_named_where_it_goes_wrong(rows, reason):
    judgement = judged(*rows, promise=Promise.SOME).judgement
    assert judgement.fault is Status.ILLEGAL
    assert reason in str(judgement.reason).replace("\xa0", " ")


def test_a_path_that_touches_itself_gets_no_short_cut():
    judgement = judged("#######", "#D+++S#", "# ++  #", "#######").judgement
    assert (judgement.fault, judgement.cost, judgement.best) == (Status.LONGER, 6, 4)


def test_a_drawing_too_tangled_to_order_still_pays_for_every_mark(monkeypatch):
    monkeypatch.setattr("core.referee.drawn_paths.SPARE_MOVES", 0)
    inside = ["D" + "+" * 7, *["+" * 8] * 6, "+" * 7 + "S"]
    judgement = judged("#" * 10, *(f"#{row}#" for row in inside), "#" * 10).judgement
    assert (judgement.fault, judgement.cost) == (Status.LONGER, 63)


def test_nothing_drawn_is_right_only_where_nothing_is_needed():
    assert judged("#####", "#D S#", "#####").judgement.fault is Status.MISSED
    assert judged("#####", "#D#S#", "#####").judgement == (None, None, None, None, None)
    assert judged("####", "#DS#", "####").judgement == (None, None, 1, 1, None)
