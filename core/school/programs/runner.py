"""Runs a program on maze after maze: for its outcomes alone, or as a choice of algorithm."""

from array import array
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from struct import iter_unpack
from typing import Any, TypeVar

import numpy as np

from core.algorithms import Choice, Ranking
from core.errors import OptionError
from core.generators.grid import CellGrid
from core.maze import Maze
from core.referee import upheld_path
from core.school.programs.debug_log import DebugLog, OutputSink
from core.school.programs.declaration import ProgramAlgorithm, declared
from core.school.programs.faults import ProgramError, after_arrival, fault, skipped_remark
from core.school.programs.forms import Form
from core.school.programs.host.messages import MazeTables, RunUpdate, Task, TaskEnding
from core.school.programs.limits import LINES_FOLLOWED, LOADING_SECONDS, OUTPUT_SHOWN, Limits
from core.school.programs.maze_tables import tables_to_carve, tables_to_solve
from core.school.programs.outcomes import Observations, concluded
from core.school.programs.program import Program
from core.school.programs.task_queue import TaskQueue
from core.school.programs.trial import TRIAL_LIMITS, best_form
from core.shapes import Unit
from core.solvers import astar
from core.solvers.outcome import Outcome, Status
from core.steps import BREAK, ENTER, NO_STEP, Event, RawStep, Steps
from core.structures.dice import MAX_SEED, Dice
from core.text import Text
from core.work import Job, finish, quietly

T = TypeVar("T")

# How many mazes are sent ahead: few at first, since a faulty program soon fails, then more,
# since each batch makes the two processes wait for each other.
_FIRST_SENT_AHEAD, _MOST_SENT_AHEAD = 16, 512
_ENDLESS_STATEMENTS_SKIPPED = 3
# Enough empty steps to fill what a window pulls at once, so that it gets its thread back.
_PAUSE = [NO_STEP] * 512


class Runner(AbstractContextManager["Runner"]):
    """Runs a program in one host. Without an `output_sink`, what it prints is dropped."""

    def __init__(
        self, program: Program, output_sink: OutputSink | None = None, *, skips_sleep: bool = False
    ) -> None:
        self.program, self._output_sink = program, output_sink
        self._skips_sleep, self._tasks = skips_sleep, TaskQueue(program, skips_sleep)
        self._skipped: list[tuple[Any, ...]] = []

    @property
    def remarks(self) -> list[Text]:
        """What was assumed about the program, and each statement that its last run skipped."""
        skipped = [skipped_remark(TaskEnding(*each), self.program) for each in self._skipped]
        return [self.program.assumption, *skipped] if self.program.assumption else skipped

    def __exit__(self, *_: object) -> None:
        self._tasks.close()

    @property
    def seconds_used(self) -> float:
        """The program's own time on all its runs so far, counted as its limits count it."""
        return self._tasks.seconds_used

    # Outcomes alone

    def load(self) -> Job[Outcome | None]:
        """Load the program and find how to call it. Return its fault if it cannot be loaded.

        A top-level statement that meets a limit is skipped from then on.
        """
        while True:
            self._submit(None, Limits())
            ending, _ = yield from self._await_ending([0.0])
            outcome = None if ending.kind == "done" else fault(ending, self.program, Limits())
            skipped = self.program.endless_lines
            is_endless = outcome and outcome.status is Status.ENDLESS and ending.line
            if not is_endless or len(skipped) == _ENDLESS_STATEMENTS_SKIPPED:
                break
            self._restart(replace(self.program, endless_lines=(*skipped, ending.line or 0)))
        # If the likeliest function is missing, another may still be there.
        if outcome and (ending.kind != "undefined" or len(self.program.untried) < 2):
            return outcome
        if self.program.untried:
            form, assumption = yield from best_form(self.program.untried, self._try)
            self.program = replace(self.program, form=form, untried=(), assumption=assumption)
        return None

    def _try(self, form: Form, maze: Maze) -> Job[tuple[Outcome, tuple[int, ...]]]:
        """Run the program in one form. Rank it higher if it explores much and returns places."""
        self.program = replace(self.program, form=form)
        self._submit_maze(maze, TRIAL_LIMITS)
        ending, observed = yield from self._await_ending([0.0])
        outcome = finish(quietly(concluded(maze, ending, observed, self.program, TRIAL_LIMITS)))
        places = len(np.unique(observed.steps[:, 1]))
        return outcome, (places > 1, ending.kind not in ("not a path", "not a place"), places)

    def _settle(self, pause: Sequence[T]) -> Generator[T, None, None]:
        """Find how to call the program, if that is in doubt, by trying it in a separate host."""
        if len(self.program.untried) > 1:
            with Runner(self.program, skips_sleep=True) as trial, closing(trial.load()) as loading:
                for _ in loading:
                    yield from pause
                self._restart(replace(trial.program, untried=()))

    def _restart(self, program: Program) -> None:
        self._tasks.close()
        self.program, self._tasks = program, TaskQueue(program, self._skips_sleep)

    def solve(self, maze: Maze, limits: Limits | None = None) -> Job[Outcome]:
        yield from self._settle([0.0])
        limits = self._submit_maze(maze, limits)
        ending, observed = yield from self._await_ending([0.0])
        return finish(quietly(concluded(maze, ending, observed, self.program, limits)))

    def run_test(self, file: Path, test: str, module: str, limits: Limits) -> Job[TaskEnding]:
        """Run a teacher's test, whose file imports the program under the name `module`."""
        self._submit(None, limits, test=(str(file), test, module))
        ending, _ = yield from self._await_ending([0.0])
        return ending

    def solve_each(
        self, mazes: Iterable[Maze], limits: Limits | None = None
    ) -> Generator[Outcome | None, None, None]:
        """Yield each maze's outcome in order, and None after each short wait. It works ahead."""
        yield from self._settle([None])
        unsent: Iterator[Maze] = iter(mazes)
        sent: deque[tuple[Maze, Limits]] = deque()
        ahead = _FIRST_SENT_AHEAD
        try:
            while True:
                if len(sent) <= ahead // 3:
                    more = islice(unsent, ahead - len(sent))
                    sent += [(maze, self._submit_maze(maze, limits)) for maze in more]
                    ahead = min(2 * ahead, _MOST_SENT_AHEAD)
                if not sent:
                    return
                yield (yield from self._outcome(*sent.popleft()))
        finally:
            self._tasks.abandon()

    def _outcome(self, maze: Maze, limits: Limits) -> Generator[None, None, Outcome]:
        ending, observed = yield from self._await_ending([None])
        is_plain_path = ending.kind in ("path", "none") and not ending.detail
        if is_plain_path and self.program.role.reading in (None, maze.shape.unit):
            outcome = upheld_path(maze, np.frombuffer(ending.tiles, np.int32))
            if not outcome.reason:  # the usual case, which needs no steps and no diagnosis
                return outcome
        return finish(quietly(concluded(maze, ending, observed, self.program, limits)))

    def _await_ending(
        self, pause: Sequence[T], steps_in: Callable[[RunUpdate], Iterable[T]] = lambda _: ()
    ) -> Generator[T, None, tuple[TaskEnding, Observations]]:
        """Follow the oldest task to its end, yielding its steps, and `pause` after each wait."""
        observed = Observations()
        with closing(self._tasks.follow()) as feed:
            while True:
                if update := next(feed):
                    observed.add(update)
                    yield from steps_in(update)
                    if update.ending:
                        self._skipped = update.skipped
                        return TaskEnding(*update.ending), observed
                yield from pause

    # Steps

    def choice(self, limits: Limits | None = None) -> Choice:
        """Wrap the program as an ordinary algorithm, which runs in this runner's child."""
        return Choice(declared(self.program, partial(self.steps, limits=limits)), {})

    def steps(
        self, subject: Maze | CellGrid, dice: Dice | None = None, limits: Limits | None = None
    ) -> Steps[Any]:
        if isinstance(subject, Maze):
            return self._solving(subject, limits)
        assert dice
        return self._carving(subject, dice, limits)

    def _solving(self, maze: Maze, limits: Limits | None) -> Steps[Outcome]:
        yield from self._settle(_PAUSE)
        if lack := declared(self.program, self.steps).lack(maze.offers):
            raise OptionError(lack)
        if self._output_sink and self._output_sink.debug_log:
            self._output_sink.debug_log.form = self.program.form
        limits = self._submit_maze(maze, limits)
        ending, observed = yield from self._await_ending(_PAUSE, partial(self._steps_in, maze))
        outcome = yield from concluded(maze, ending, observed, self.program, limits)
        if self._output_sink:
            stopped_by = after_arrival(ending, self.program, limits)
            self._output_sink.conclude(outcome, self.remarks, stopped_by)
        return replace(outcome, seconds=ending.seconds)

    def _carving(self, grid: CellGrid, dice: Dice, limits: Limits | None) -> Steps[None]:
        limits = limits or Limits.for_size(grid.cell_count)
        self._submit(tables_to_carve(grid.blank), limits, seed=dice.below(MAX_SEED))
        ending, _ = yield from self._await_ending(_PAUSE, partial(self._steps_in, grid))
        outcome = None if ending.kind == "done" else fault(ending, self.program, limits)
        if self._output_sink:
            self._output_sink.conclude(outcome, self.remarks)
        if outcome:
            yield from _PAUSE  # so that the steps so far are recorded
            raise ProgramError(outcome)
        for cell in np.flatnonzero(np.frombuffer(grid.is_unvisited, np.uint8)).tolist():
            yield grid.enter(cell, Event.SHUT_IN)

    def _steps_in(self, subject: Maze | CellGrid, update: RunUpdate) -> Iterable[RawStep]:
        """Unpack an update's steps. A generator's are carved; a solver's on a gap become `LOOK`."""
        steps = np.frombuffer(update.steps, np.int32).reshape(-1, 3).copy()
        if self._output_sink:
            self._output_sink.receive(update, steps)
        events, tiles = steps[:, 0], steps[:, 1]
        if isinstance(subject, CellGrid):
            for cell in tiles[events == ENTER].tolist():
                subject.enter(cell)
            for wall in tiles[events == BREAK].tolist():
                subject.break_wall(wall)
        elif self.program.role.reading is Unit.TILE and subject.shape.unit is Unit.CELL:
            is_gap = ~np.fromiter(map(subject.shape.is_cell, tiles.tolist()), np.bool_)
            events[is_gap & (events != Event.SAY)] = Event.LOOK
        return iter_unpack("3i", steps.tobytes())

    # Tasks

    def _submit_maze(self, maze: Maze, limits: Limits | None) -> Limits:
        limits = limits or Limits.for_size(maze.place_count)
        self._submit(tables_to_solve(self.program.role, maze), limits)
        return limits

    def _submit(
        self,
        tables: MazeTables | None,
        limits: Limits,
        seed: int = 0,
        test: tuple[str, str, str] | None = None,
    ) -> None:
        is_watched = bool(self._output_sink and self._output_sink.debug_log)
        task = Task(
            self.program.role.value,
            self.program.function,
            tuple(self.program.form.layout),
            tuple(self.program.stand_ins),
            test,
            tuple(tables) if tables else None,
            seed,
            limits.seconds,
            LOADING_SECONDS,
            limits.steps,
            limits.output,
            OUTPUT_SHOWN if self._output_sink else 0,
            LINES_FOLLOWED if is_watched else 0,
        )
        self._tasks.submit(task, limits.megabytes)


def choice_of(program: Program, debug_log: DebugLog | None = None) -> Choice:
    """Wrap a program as an algorithm. Each of its runs has its own child process."""
    phrases: list[str] = []
    # A run of `resoud` fills in the h of each tile as it goes, for its sentences to give.
    estimates = lru_cache(maxsize=2)(lambda tiles: memoryview(array("H", [0]) * len(tiles)))

    def ranking(maze: Maze) -> Ranking:
        return Ranking(astar.priority, estimates(maze.tiles))

    def steps(subject: Maze | CellGrid, dice: Dice | None = None) -> Steps[Any]:
        sink = OutputSink(phrases, debug_log if debug_log and not debug_log.is_taken else None)
        if debug_log:
            debug_log.is_taken = True
        if uses_heap and isinstance(subject, Maze):
            sink.estimates = estimates(subject.tiles)
        with Runner(program, sink) as runner:
            return (yield from runner.steps(subject, dice))

    algorithm = replace(declared(program, steps, phrases), debug_log=debug_log)
    # `steps` must not refer to `algorithm`: that cycle would keep the program's temporary folder.
    uses_heap = Event.SEED in algorithm.events
    return Choice(replace(algorithm, ranking=ranking if uses_heap else None), {})


def program_of(choice: Choice) -> Program | None:
    return choice.algorithm.program if isinstance(choice.algorithm, ProgramAlgorithm) else None


def with_debug_log(choice: Choice) -> Choice:
    """If the choice is a program, give it a debug log for its first run."""
    return choice_of(program, DebugLog()) if (program := program_of(choice)) else choice


def debug_log_of(choice: Choice) -> DebugLog | None:
    return choice.algorithm.debug_log if isinstance(choice.algorithm, ProgramAlgorithm) else None
