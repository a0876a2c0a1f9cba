"""Loads a user's Python file, and calls its function."""

import os
import pickle
import random
import sys
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from operator import index
from reprlib import repr as brief
from types import CodeType, GeneratorType, ModuleType
from typing import Any

from .line_tracer import LineTracer
from .messages import Plan, Setup, TaskEnding, readable
from .run_recorder import RunRecorder
from .student_api import Donnees, Grid, Maze, Place, Places, Robot, Walker

_EXIT = 3


class Script:
    """It is executed afresh for each maze, so that no run leaves anything to the next."""

    def __init__(self, setup: Setup) -> None:
        self._path, self._package_folder = setup.source, setup.package_folder
        self._folder, name = os.path.split(self._path)
        self._name = "_program" if name[:-3] in sys.stdlib_module_names else name[:-3]
        self._code: CodeType | None = None
        self._ours: dict[str, ModuleType] = {}
        self._recursion_limit = sys.getrecursionlimit()
        for module in [each for each in sys.modules if each.partition(".")[0] == __package__]:
            del sys.modules[module]
        self._lasting = set(sys.modules)
        sys.path.insert(0, self._folder)
        sys.argv[:] = [self._path]
        sys.dont_write_bytecode = True

    def run(self, record: RunRecorder) -> TaskEnding:
        task = record.task
        plan = Plan(*task.plan) if task.plan else None
        self._forget_its_modules()
        distance = self._distance(plan.shape) if plan and plan.shape else None
        function = getattr(self._load(record), task.role, None)
        if not callable(function):
            return TaskEnding("undefined")
        if not plan:
            return TaskEnding("done")

        def call(argument: object) -> Any:
            _seed(task.seed)
            record.start_clock()
            if task.lines and self._code:
                names = [each for each in self._code.co_names if not each.startswith("__")]
                return LineTracer(record, self._path, names).call(function, argument)
            return function(argument)

        if task.role == "solve":
            return _path(call(Maze(record, plan, distance)), record, plan)
        if task.role == "resoud":
            triple = Donnees(record, plan), plan.width, len(plan.tiles) // plan.width
            return _path(call(triple), record, plan)
        walker = Walker(record, plan)
        if (
            type(call(Robot(walker) if task.role == "walk" else Grid(record, plan)))
            is GeneratorType
        ):
            return TaskEnding("yield")
        return (
            TaskEnding("walk", tiles=walker.walk.tobytes()) if walker.walk else TaskEnding("done")
        )

    def _load(self, record: RunRecorder) -> ModuleType:
        os.chdir(self._folder)
        sys.setrecursionlimit(self._recursion_limit)
        if not self._code:
            with open(self._path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
                source = file.read()
            if record.task.lines:
                record.source = readable(source)
            self._code = compile(source, self._path, "exec", dont_inherit=True)
        module = sys.modules[self._name] = ModuleType(self._name)
        module.__file__ = self._path
        _seed(record.task.seed)
        exec(self._code, module.__dict__)
        return module

    def _forget_its_modules(self) -> None:
        """The files beside it. Libraries stay loaded."""
        for name in sys.modules.keys() - self._lasting:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(os.path.join(self._folder, name.partition(".")[0])):  # noqa: PTH118
                del sys.modules[name]
            else:
                self._lasting.add(name)

    def _distance(self, pickled_shape: bytes) -> Callable[[Place, Place], int]:
        with self._labyrinthe_in_sight():
            distance: Callable[[Place, Place], int] = pickle.loads(pickled_shape).fewest_moves
        return distance

    @contextmanager
    def _labyrinthe_in_sight(self) -> Iterator[None]:
        """Only for a moment: the user may have a `core` of their own."""
        path = sys.path[:]
        sys.path[:] = [self._package_folder, *(each for each in path if each != self._folder)]
        sys.modules.update(self._ours)
        try:
            yield
        finally:
            sys.path[:] = path
            names = [each for each in sys.modules if each.partition(".")[0] == "core"]
            self._ours = {name: sys.modules.pop(name) for name in names}


def _seed(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def _path(returned: Any, record: RunRecorder, plan: Plan) -> TaskEnding:
    if returned is None:
        return TaskEnding("path")
    if isinstance(returned, str | bytes | dict | set) or not isinstance(returned, Iterable):
        return TaskEnding("not a path", detail=brief(returned))
    tiles, find = array("i"), Places(plan).find
    for place in islice(returned, record.task.steps + 1):
        try:
            first, second = place
            tiles.append(find(index(first), index(second)))
        except (TypeError, ValueError):
            return TaskEnding("not a place", detail=brief(place))
    if len(tiles) > record.task.steps:
        return TaskEnding("steps")
    if record.task.role == "resoud":
        tiles = _with_both_ends(tiles, plan)
    return TaskEnding("path", tiles=tiles.tobytes())


def _with_both_ends(tiles: "array[int]", plan: Plan) -> "array[int]":
    """The course lets a path leave out the start and the exit."""
    if len(tiles) > 1 and tiles[-1] == plan.start:  # backwards, which the referee will say
        return tiles
    whole = tiles[:] if tiles and tiles[0] == plan.start else array("i", [plan.start]) + tiles
    last = whole[-1]
    if last >= 0 and plan.tiles[last] != _EXIT:
        beside = (last + to_cell for _, to_cell in plan.ways[plan.pattern[last]])
        whole.extend(islice((tile for tile in beside if plan.tiles[tile] == _EXIT), 1))
    return whole if tiles or len(whole) > 1 else tiles
