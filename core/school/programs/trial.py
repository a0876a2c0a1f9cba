"""Finds out how a program is meant to be called, by trying each way on a tiny maze."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from core.formats import read_text
from core.maze import Maze
from core.referee.promises import lowest_cost
from core.school.programs.forms import FORMS_THAT_EXIST, Form, Role
from core.school.programs.limits import Limits
from core.shapes import MoveRule
from core.solvers.outcome import Outcome
from core.text import Text
from core.work import Job

TRIAL_LIMITS = Limits(seconds=2, steps=100_000)

# It is wider than high, so that rows cannot pass for columns.
_TINY = """
#########
#D#     #
# # ### #
#   #S  #
#########
"""
# However it is turned, depth-first and greedy searches do not all find its shortest path.
_POCKET = """
###########
#         #
# D       #
#     #   #
#  #  #   #
#  ####   #
#  #      #
#  #   S  #
#         #
###########
"""


# Runs the program in one form on one maze. It gives the outcome, and a rank among the forms that
# fail: the highest is the likeliest to be the one that was meant.
Trying = Callable[[Form, Maze], Job[tuple[Outcome, tuple[int, ...]]]]


def best_form(forms: Sequence[Form], trying: Trying) -> Job[tuple[Form, Text | None]]:
    """Return the form that solves mazes, or else the likeliest, and a remark that says which."""
    tiny, ranks, solving = read_text(_TINY).maze, {}, dict[str, Form]()
    for form in forms:
        if form.function in solving:
            continue
        # A function on a grid is not told the moves, so let it make any.
        maze = tiny.with_rule(MoveRule.EIGHT_CUT) if form.role is Role.GRID else tiny
        outcome, ranks[form] = yield from trying(form, maze)
        if outcome.cost is not None:
            solving[form.function] = form
            if form.role is not Role.GRID:
                break
    if not solving:
        form = max(ranks, key=lambda each: ranks[each])
        remark = Text(
            "No way of calling it solved a tiny maze, so it was called as {call}. {forms}",
            call=form.description,
            forms=FORMS_THAT_EXIST,
        )
        return form, remark
    form = yield from _most_often_right(list(solving.values()), trying)
    is_as_expected = form == forms[0] and len(solving) == 1
    return form, None if is_as_expected else Text("It was called as {call}.", call=form.description)


def _most_often_right(forms: list[Form], trying: Trying) -> Job[Form]:
    """Choose among functions that all solve the tiny maze, by trying harder ones."""
    for maze in _harder_mazes():
        if len(forms) == 1:
            break
        fewest = yield from lowest_cost(maze, by_moves=True)
        right = []
        for form in forms:
            outcome, _ = yield from trying(form, maze)
            if not outcome.reason and outcome.cost == fewest:
                right.append(form)
        forms = right or forms
    return forms[0]


def _harder_mazes() -> Iterator[Maze]:
    for turns in range(4):
        yield Maze.from_grid(np.rot90(read_text(_POCKET).maze.grid, turns))
    yield read_text("######\n#D #S#\n######").maze
    length = 1500  # too deep for plain recursion
    yield read_text(f"###{'#' * length}#\n#D{' ' * length}S#\n###{'#' * length}#").maze
