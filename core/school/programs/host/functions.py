"""Loads a user's Python file, and calls its function."""

import ast
import os
import pickle
import random
import sys
import time
from array import array
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from importlib.machinery import SourceFileLoader
from itertools import islice
from operator import index
from reprlib import repr as brief
from types import CodeType, FrameType, GeneratorType, ModuleType
from typing import Any

from .course_calls import HeapWatcher, from_start_to_exit
from .grid_functions import arguments_for, path_in, rank, tile_at
from .line_tracer import LineTracer
from .loop_clock import LoopTimer
from .messages import GridLayout, MazeTables, Setup, StandIns, TaskEnding
from .run_recorder import RunRecorder, StopProgram
from .student_api import Grid, Maze, Place, Places, Robot, WalkRecorder
from .teachers_tests import Solution, TestRun
from .tile_reads import TileReads, watched_tableau
from .top_level import TopLevel

_METHODS_THAT_RETURN_NONE = "reverse", "sort", "append", "insert", "extend"
_NO_WINDOWS = {"MPLBACKEND": "Agg", "SDL_VIDEODRIVER": "dummy", "QT_QPA_PLATFORM": "offscreen"}
_real_sleep = time.sleep

FindTile = Callable[[int, int], int]  # gives the tile of a place, from its two coordinates


class PythonFile:
    """A user's file. It is executed afresh for each call, so no run leaves anything to the next."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._path = setup, setup.source
        self._folder, name = os.path.split(self._path)
        stem = name.rpartition(".")[0]
        self._name = "_program" if stem in sys.stdlib_module_names else stem
        self._tracer: LineTracer | None = None
        self._last_call: FrameType | None = None
        self._ours: dict[str, ModuleType] = {}
        self._recursion_limit = sys.getrecursionlimit()
        for module in [each for each in sys.modules if each.partition(".")[0] == __package__]:
            del sys.modules[module]
        self._modules = OwnModules(self._folder)
        self._search_path = [self._folder, *sys.path]
        sys.argv[:] = [self._path]
        sys.dont_write_bytecode = True
        os.environ.update(_NO_WINDOWS)

    def run(self, record: RunRecorder) -> TaskEnding:
        task, record.is_own_file = record.task, self._modules.owns
        tables = MazeTables(*task.tables) if task.tables else None
        distance = self._distance(tables.shape) if tables and tables.shape else None
        if record.setup.skips_sleep:
            time.sleep = partial(self._sleep, record)
        function = self._load(record)
        if task.test:
            return TestRun(record).run(sys.modules[self._name], *task.test)
        if task.function and not callable(function):
            return self._top_level.failure_to_define(task.function)
        if not tables:
            return TaskEnding("done")
        names = self._top_level.global_names
        self._tracer = LineTracer(record, self._path, names) if task.lines else None
        if task.role == "grid":
            return self._best_of_exits(function, record, tables)
        if task.role == "resoud":
            return self._resoud(function, record, tables)
        if task.role == "solve":
            maze = Maze(record, tables, distance)
            record.start_clock()
            return self._path_from(function, record, Places(tables).find, maze)
        walker = WalkRecorder(record, tables)
        given = Robot(walker) if task.role == "walk" else Grid(record, tables)
        record.start_clock()
        if type(self._call(function, record, given)) is GeneratorType:
            return TaskEnding("yield")
        return TaskEnding("walk" if walker.walk else "done", tiles=walker.walk.tobytes())

    def _resoud(self, function: Any, record: RunRecorder, tables: MazeTables) -> TaskEnding:
        reads, tableau = TileReads(record, tables), None
        heap = HeapWatcher(record, tables, reads)
        for name in sorted({*self._modules.loaded(), self._name}, key=self._name.__eq__):
            heap.watch(vars(sys.modules[name]))
            tableau = vars(sys.modules[name]).get("Tableau", tableau)
        donnees = watched_tableau(tableau, tables.tiles, reads.read)
        record.start_clock()
        triple = donnees, tables.width, len(tables.tiles) // tables.width
        ending = self._path_from(function, record, Places(tables).find, triple)
        reads.end_scan()
        tiles = from_start_to_exit(array("i", ending.tiles), tables)
        return ending._replace(tiles=tiles.tobytes()) if ending.kind == "path" else ending

    def _best_of_exits(self, function: Any, record: RunRecorder, tables: MazeTables) -> TaskEnding:
        """Call a grid function for each exit, each time on a fresh grid and a fresh file."""
        endings: list[TaskEnding] = []
        layout = GridLayout(*record.task.layout)
        record.start_clock()
        for goal in tables.exits:
            function = self._load(record) if endings else function
            reads = TileReads(record, tables)
            arguments = arguments_for(reads, tables, layout, goal)
            find = partial(tile_at, tables, layout)
            endings.append(self._path_from(function, record, find, *arguments))
            reads.end_scan()
        if paths := [each for each in endings if each.tiles]:
            return min(paths, key=lambda each: rank(tables, each.tiles))
        return next((each for each in endings if each.kind not in ("path", "none")), endings[0])

    def _call(self, function: Any, record: RunRecorder, *arguments: object) -> Any:
        code, self._last_call = getattr(function, "__code__", None), None

        def keep_frame(frame: FrameType, *_: object) -> None:
            # The frame outlives the call, and then tells on which line it returned.
            if frame.f_code is code:
                self._last_call = frame
                sys.setprofile(None)

        _seed(record.task.seed)
        sys.setprofile(keep_frame if code and code.co_filename == self._path else None)
        try:
            return self._tracer.call(function, *arguments) if self._tracer else function(*arguments)
        finally:
            sys.setprofile(None)

    def _path_from(
        self, function: Any, record: RunRecorder, find: FindTile, *arguments: object
    ) -> TaskEnding:
        """Call a function that returns a path. If it returns None, say on which line."""
        returned = self._call(function, record, *arguments)
        if (path := path_in(returned) if record.task.role == "grid" else returned) is not None:
            return _path(path, record, find)
        if not self._last_call:
            return TaskEnding("path")
        line = self._last_call.f_lineno
        if not (statement := self._top_level.returns.get(line)):
            return TaskEnding("none")
        call = statement.value
        method = getattr(call.func, "attr", "") if isinstance(call, ast.Call) else ""
        return TaskEnding("none", line, method if method in _METHODS_THAT_RETURN_NONE else "")

    def _sleep(self, record: RunRecorder, seconds: float) -> None:
        """Count a pause in the user's code without making it, so that a check stays quick."""
        caller = sys._getframe(1).f_code.co_filename
        if not self._modules.owns(caller):
            return _real_sleep(seconds)
        record.stopwatch.add_sleep(seconds)
        record.check_time()
        if record.verdict:
            raise StopProgram
        return _real_sleep(0)

    @cached_property
    def _top_level(self) -> TopLevel:
        """Compiled within the first task, so that a syntax error is reported as its ending."""
        return TopLevel(self._path, self._setup.endless_lines)

    def _load(self, record: RunRecorder) -> object:
        """Run the file in a new module, and return what it has under the function's name."""
        top_level = self._top_level  # first: reading a notebook imports json, and not the user's
        self._modules.unload()
        sys.path[:] = self._search_path
        os.chdir(self._folder)
        sys.setrecursionlimit(self._recursion_limit)
        module = sys.modules[self._name] = ModuleType(self._name)
        module.__file__ = self._path
        _seed(record.task.seed)
        solution = Solution(module, StandIns(*record.task.stand_ins))
        top_level.run(module, record, before_each=solution.replace_code)
        solution.replace_all()
        return getattr(module, record.task.function, None)

    def _distance(self, pickled_shape: bytes) -> Callable[[Place, Place], int]:
        """Unpickle a shape's distance function, then hide our `core`: the user may have one too."""
        self._modules.unload()
        path = sys.path[:]
        sys.path[:] = [self._setup.package_folder, *(each for each in path if each != self._folder)]
        sys.modules.update(self._ours)
        try:
            distance: Callable[[Place, Place], int] = pickle.loads(pickled_shape).fewest_moves
            return distance
        finally:
            sys.path[:] = path
            names = [each for each in sys.modules if each.partition(".")[0] == "core"]
            self._ours = {name: sys.modules.pop(name) for name in names}


def _seed(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def _path(returned: Any, record: RunRecorder, find: FindTile) -> TaskEnding:
    if isinstance(returned, str | bytes | dict | set) or not isinstance(returned, Iterable):
        return TaskEnding("not a path", detail=brief(returned))
    tiles = array("i")
    for place in islice(returned, record.task.steps + 1):
        try:
            first, second = place
            tiles.append(find(index(first), index(second)))
        except (TypeError, ValueError):
            return TaskEnding("not a place", detail=brief(place))
    if len(tiles) > record.task.steps:
        return TaskEnding("steps")
    return TaskEnding("path", tiles=tiles.tobytes())


class OwnModules:
    """The modules in a program's own folder. They are compiled as it is, with timed loops."""

    def __init__(self, folder: str) -> None:
        self._folder = os.path.join(folder, "")  # noqa: PTH118 (pathlib is slow to import)
        # Python itself, or a virtual environment, may be installed inside that folder.
        self._libraries = tuple(each for each in sys.path if each.startswith(self._folder))
        self._lasting = set(sys.modules)
        usual: Any = SourceFileLoader.source_to_code

        def source_to_code(loader: object, source: bytes, file: str, **options: object) -> Any:
            is_own = self.owns(file)
            return _compiled(source, file) if is_own else usual(loader, source, file, **options)

        SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign,assignment]

    def owns(self, file: str) -> bool:
        file = os.path.abspath(file)  # noqa: PTH100
        return file.startswith(self._folder) and not file.startswith(self._libraries)

    def loaded(self) -> list[str]:
        for name in sys.modules.keys() - self._lasting:
            if not ((location := _location(name)) and self.owns(location)):
                self._lasting.add(name)
        return sorted(sys.modules.keys() - self._lasting)

    def unload(self) -> None:
        """Unload them all, so that no variable lasts from one maze to the next."""
        for name in self.loaded():
            del sys.modules[name]


def _location(name: str) -> str:
    """Give a module's file or, for a package with no `__init__.py`, its folder."""
    module = sys.modules[name]
    return getattr(module, "__file__", None) or next(iter(getattr(module, "__path__", ())), "")


@cache
def _compiled(source: bytes, file: str) -> CodeType:
    tree = LoopTimer(file).visit(ast.parse(source, file))
    code: CodeType = compile(tree, file, "exec", dont_inherit=True)
    return code
