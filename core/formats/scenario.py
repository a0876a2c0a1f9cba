"""Moving AI `.scen` files: problems on one map, each with its published cost by eight moves."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from math import isclose
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import numpy as np

from core.errors import FormatError
from core.files import errors_named
from core.formats.lines import FileLine, filled, split_lines, trim
from core.formats.sources import read_file, text_of
from core.formats.text_reader import PROBLEM
from core.maze import EXIT, START, Maze, Tile
from core.shapes import MoveRule, Position
from core.text import Text

_NUMBERED = re.compile(r"\s*\d+[\s,;]")


class Problem(NamedTuple):
    line: int  # of the file
    bucket: int
    start: Position  # from the bottom left, as everywhere; the file counts from the top
    goal: Position
    cost: float  # 0 if there is no path

    def matches(self, cost: float | None) -> bool:
        """Whether a cost is the published one, which has six digits or two decimals at least."""
        return isclose(cost or 0, self.cost, rel_tol=1e-5, abs_tol=0.0051)


@dataclass(frozen=True)
class Scenario(Maze):
    """A map with eight moves and no ends, and the problems that can be posed on it."""

    problems: tuple[Problem, ...] = field(kw_only=True, repr=False)
    # How many others the file has.
    ends_in_walls: int = field(default=0, kw_only=True)
    starts_at_goals: int = field(default=0, kw_only=True)

    @cached_property
    def map(self) -> Maze:
        return Maze(self.shape, self.tiles, rule=self.rule, costs=self.costs)

    def maze(self, problem: Problem) -> Maze:
        """Return the map with a problem's ends."""
        return self.map.with_ends(problem.start, [problem.goal])

    def remarks(self, wrong_costs: int = 0) -> tuple[Text, ...]:
        """Count the problems that were passed over, and those whose published cost is wrong."""
        in_walls, at_goals = self.ends_in_walls, self.starts_at_goals
        counts = {
            Text("Problems passed over, with an end in a wall: {count}."): in_walls,
            Text("Problems passed over, with the start on the goal: {count}."): at_goals,
            Text("Published costs that the referee's own search corrected: {count}."): wrong_costs,
        }
        return tuple(Text(text.template, count=count) for text, count in counts.items() if count)


def read_scenario(path: Path | str) -> Scenario:
    """Read a scenario, and the map that lies beside it."""
    path = Path(path)
    with errors_named(str(path)):
        lines = filled(trim(split_lines(text_of(path)), lambda line: _NUMBERED.match(line.text)))
        if not lines:
            raise FormatError("The scenario has no problems.")
        name, *_ = _fields(lines[0])
        if not path.with_name(name).is_file():
            raise FormatError("Its map, {name}, is not in the same folder.", name=name)
    maze = read_file(path.with_name(name)).maze
    maze = maze.with_tiles(np.flatnonzero(np.isin(maze.flat, (START, EXIT))), Tile.FLOOR)
    with errors_named(str(path)):
        listed = [_problem(line, maze, name) for line in lines]
        on_floor = [
            each
            for each in listed
            if all(maze.tiles[maze.index(*end)] for end in (each.start, each.goal))
        ]
        if not (problems := tuple(each for each in on_floor if each.start != each.goal)):
            raise FormatError("Every problem has an end in a wall, or its start on its goal.")
    return Scenario(
        maze.shape,
        maze.tiles,
        rule=MoveRule.EIGHT,
        costs=maze.costs,
        problems=problems,
        ends_in_walls=len(listed) - len(on_floor),
        starts_at_goals=len(on_floor) - len(problems),
    )


def _fields(line: FileLine) -> tuple[str, ...]:
    """Return the map's file name, the bucket, the size, the start, the goal and the cost."""
    if not (match := PROBLEM.match(line.text)):
        rule = Text("A problem is a bucket, a map, its size, a start, a goal and a cost.")
        raise line.error(0, rule)
    bucket, path, *others = match.groups()
    return PureWindowsPath(path).name, bucket, *others  # it splits at either kind of slash


def _problem(line: FileLine, maze: Maze, map_name: str) -> Problem:
    name, bucket, *numbers, cost = _fields(line)
    width, height, start_x, start_y, goal_x, goal_y = map(int, numbers)
    if name != map_name:
        raise line.error(0, Text("This problem is on another map than {name}.", name=map_name))
    if (width, height) != (maze.width, maze.height):
        problem = Text(
            "This problem is for a map of {width} × {height} tiles, and {name} has {size}.",
            width=width,
            height=height,
            name=map_name,
            size=maze.shape.size_text,
        )
        raise line.error(0, problem)
    start, goal = (start_x, height - 1 - start_y), (goal_x, height - 1 - goal_y)
    for x, y in start, goal:
        if not maze.contains(x, y):
            problem = Text("({x}, {y}) is outside the maze.", x=x, y=height - 1 - y)
            raise line.error(0, problem)
    return Problem(line.number, int(bucket), start, goal, float(cost.replace(",", ".")))
