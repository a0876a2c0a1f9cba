"""The forms that a program can take, and which of them a Python file might be meant as."""

import re
from collections.abc import Sequence
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from core.school.programs.host.messages import GridLayout
from core.school.programs.source_analysis import (
    Definitions,
    Function,
    accepts,
    attributes_of_argument,
    names_used_in,
    parameters,
    returns_a_value,
    uses_attribute,
)
from core.shapes import Unit
from core.text import Text


class Role(StrEnum):
    """What kind of program it is: its function's name, its command's prefix, or `GRID`."""

    SOLVE = "solve"
    WALK = "walk"
    RESOUD = "resoud"
    GENERATE = "generate"
    RUN = "run"
    MMS = "mms"
    GRID = "grid"  # a function of any name, which takes a grid, a start and a goal

    @property
    def walks(self) -> bool:
        return self in (Role.WALK, Role.MMS)

    @property
    def reading(self) -> Unit | None:
        """The unit that it counts in, however the maze is drawn. None if it follows the maze."""
        if self in (Role.RESOUD, Role.RUN, Role.GRID):
            return Unit.TILE
        return Unit.CELL if self is Role.MMS else None


SOLVING = Role.SOLVE, Role.WALK, Role.RESOUD
GENERATING = (Role.GENERATE,)
FUNCTIONS = SOLVING + GENERATING

FORMS_THAT_EXIST = Text(
    "A solver is solve(maze), walk(robot), resoud(L), or a function of any name that takes "
    "a grid of 0 and 1, a start and a goal. A generator is generate(grid)."
)

_ARGUMENTS = {Role.SOLVE: "maze", Role.WALK: "robot", Role.RESOUD: "L", Role.GENERATE: "grid"}
_OUR_ATTRIBUTES = {
    Role.SOLVE: {"start", "exits", "neighbours", "cost", "distance"},
    Role.WALK: {"at_exit", "is_open", "forward", "turn_left", "turn_right"},
}
_NAME_OF_A_GOAL = re.compile(r"goal|end|target|dest|exit|finish|^to$|arriv|sortie|^fin|^but", re.I)


class Form(NamedTuple):
    """One way to call a program."""

    role: Role
    function: str = ""  # in a Python file
    layout: GridLayout = GridLayout()  # for `Role.GRID`

    @property
    def description(self) -> Text:
        """The call, such as `solve(maze)`, with what a grid's numbers and places mean."""
        if self.role is not Role.GRID:
            return Text("{call}", call=f"{self.function}({_ARGUMENTS[self.role]})")
        order, wall, is_x_first = self.layout
        return Text(
            "{call}, where {wall} is a wall and a place is {place}",
            call=f"{self.function}({', '.join(order)})",
            wall=wall,
            place=Text("(column, row)") if is_x_first else Text("(row, column)"),
        )


def forms_in(source: str, definitions: Definitions, wanted: Sequence[Role]) -> list[Form]:
    """List the ways in which a file might be called, likeliest first."""
    ours = [Form(role, role.value) for role in wanted if role in definitions]
    ours = [each for each in ours if _may_take_one(definitions[each.function])]
    if Role.SOLVE not in wanted or (ours and wanted[0] is ours[0].role is Role.GENERATE):
        return ours[:1]
    solvers = [each for each in ours if each.role is not Role.GENERATE]
    generator = [each for each in ours if each.role is Role.GENERATE]
    if certain := [each for each in solvers if is_certain(each, definitions)]:
        return certain[:1]
    # A name such as `walk` that is no `def` is more often a variable than a function.
    defined = [each for each in solvers if definitions[each.function]]
    others = [each for each in solvers if each not in defined]
    names = grid_functions(definitions)
    grids = [form for name in names for form in _grid_forms(name, definitions)]
    if generator and _is_mainly_a_generator(source, defined + grids):
        return generator
    return defined + grids + others


def _is_mainly_a_generator(source: str, solvers: list[Form]) -> bool:
    """Whether a file that defines `generate` joins cells, and shows no sign of solving."""
    joins = uses_attribute(source, "join") and uses_attribute(source, "neighbours")
    solves = uses_attribute(source, "exits") or uses_attribute(source, "forward")
    return not solvers or (joins and not solves and solvers[0].role is not Role.RESOUD)


def is_certain(form: Form, definitions: Definitions) -> bool:
    """Whether a function uses its argument as our maze or robot, and so has no other meaning."""
    function = definitions.get(form.function)
    used = attributes_of_argument(function) if function else set()
    return bool(used) and used <= _OUR_ATTRIBUTES.get(form.role, set())


def forms_of(name: str, definitions: Definitions) -> list[Form]:
    """List the ways in which one function of a solver might be called, likeliest first."""
    function = definitions.get(name)
    usual = Form(Role(name) if name in SOLVING else Role.SOLVE, name)
    if function and not accepts(function, 3):
        return [usual]
    return [usual] * _may_take_one(function) + _grid_forms(name, definitions)


def _grid_forms(name: str, definitions: Definitions) -> list[Form]:
    function = definitions.get(name)
    names = parameters(function) if function else []
    layouts = product(_orders(names), (1, 0), (False, True))
    return [Form(Role.GRID, name, GridLayout(*each)) for each in layouts]


def grid_functions(definitions: Definitions) -> list[str]:
    """List the functions that take three arguments and return a value, with helpers last."""
    found = {
        name: each
        for name, each in definitions.items()
        if each and accepts(each, 3) and returns_a_value(each)
    }
    names = [name for name, each in found.items() if not (name in FUNCTIONS and accepts(each, 1))]
    return sorted(names, key=lambda name: is_helper(name, definitions))


def is_helper(name: str, definitions: Definitions) -> bool:
    """Whether another function of three arguments calls this one."""
    others = (each for other, each in definitions.items() if each and other != name)
    return any(accepts(each, 3) and name in names_used_in(each) for each in others)


def _may_take_one(function: Function | None) -> bool:
    return function is None or accepts(function, 1)


def _orders(names: list[str]) -> list[tuple[str, ...]]:
    """Give an order of the arguments for each position of the grid.

    The start comes before the goal, unless their names say otherwise. Trying cannot tell:
    with its ends exchanged, a search that forgot to reverse its path would seem right.
    """
    orders = []
    for position in 0, 2, 1:
        first, second = [*names[:position], *names[position + 1 :], "", ""][:2]
        is_goal_first = _NAME_OF_A_GOAL.search(first) and not _NAME_OF_A_GOAL.search(second)
        order = ["goal", "start"] if is_goal_first else ["start", "goal"]
        order.insert(position, "grid")
        orders.append(tuple(order))
    return orders
