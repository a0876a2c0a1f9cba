"""Measure generators and solvers over many seeds and sizes, in a pool of processes."""

import multiprocessing
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, product
from statistics import fmean
from typing import NamedTuple

from core.algorithms import Choice
from core.analysis import analyse
from core.analysis.results import performance_of
from core.catalogue import GENERATORS, SOLVERS, Registry
from core.counting import by_cells, by_tiles
from core.errors import LabyrintheError, SizeError
from core.formats.spreadsheet import csv_text
from core.generators.finishing import Finish
from core.pool import allowed_processors, process_pool
from core.runs import SEED, Recipe, Solving, check_needs
from core.scene import Look, Scene
from core.shapes import MoveRule, Square, Unit
from core.shapes.outline import Outline
from core.text import Text
from core.work import Job, finish

MAX_MAZES = 100_000
POLL_SECONDS = 0.004


class Trial(NamedTuple):
    """One maze, and one solver on it if the study has any. The fields are the CSV's columns."""

    generator: str
    columns: int
    rows: int
    seed: int
    dead_end_percent: float
    solution_percent: float | None
    river: float
    loops: int
    generation_ms: float
    solver: str = ""
    status: str | None = None
    cost: float | None = None
    excess_percent: float | None = None  # over the cheapest path
    moves: int | None = None
    expanded: int | None = None
    largest_open: int | None = None
    solving_ms: float | None = None
    unit: str = Unit.TILE  # what the costs and the counts are in
    shape: str = Square.name  # of a round maze, `columns` and `rows` are both its rings
    cells: int = 0  # how many the generator was given
    difficulty: float | None = None

    @property
    def solved_percent(self) -> float | None:
        return None if self.status is None else 100.0 * (self.status == "solved")


MAZE_MEASURES = {
    "dead_end_percent": Text("Dead ends %"),
    "solution_percent": Text("Solution %"),
    "river": Text("River factor"),
    "loops": Text("Loops"),
    "difficulty": Text("Difficulty"),
    "generation_ms": Text("Generation ms"),
}
SOLVER_MEASURES = {
    "expanded": Text("Explored"),
    "solved_percent": Text("Solved %"),
    "cost": Text("Cost"),
    "excess_percent": Text("Excess %"),
    "largest_open": Text("Largest open set"),
    "solving_ms": Text("Solving ms"),
}


class Group(NamedTuple):
    generator: str
    solver: str
    columns: int
    rows: int
    cells: int = 0


@dataclass(frozen=True)
class Study:
    """What to measure. Algorithms are text, such as `astar:weight=2`, so a process can get them."""

    generators: Sequence[str]
    solvers: Sequence[str]
    sizes: Sequence[tuple[int, int]]
    seeds: range
    finish: Finish = field(default_factory=Finish)
    cells: bool = False  # count square mazes in cells, and not in tiles
    shape: str = Square.name
    outline: Outline | None = None
    rule: MoveRule = MoveRule.FOUR

    def __post_init__(self) -> None:
        if not (self.generators and self.sizes and self.seeds):
            raise SizeError("A study needs a generator, a size and a seed at least.")
        SEED.parse(self.seeds[0])
        SEED.parse(self.seeds[-1])
        if self.maze_count > MAX_MAZES:
            raise SizeError(
                "{count} mazes is past the limit of {limit} for a study.",
                count=self.maze_count,
                limit=MAX_MAZES,
            )
        # Refuse a wrong name or size now, and not from inside the pool.
        for size, generator in product(self.sizes, self.generators):
            recipe = self._recipe(GENERATORS.choose(generator), size, self.seeds[0])
        if self.cells:
            recipe.blank.shape.check_rule(self.rule)
        for solver in self.solvers:
            check_needs(SOLVERS.choose(solver), recipe.solver_offers)

    def _recipe(self, choice: Choice, size: tuple[int, int], seed: int) -> Recipe:
        return Recipe(choice, *size, seed, self.finish, self.shape, self.outline, self.rule)

    def scene_of(self, trial: Trial) -> Scene:
        """Return the scene that makes one trial's maze again, in the study's unit."""
        size = trial.columns, trial.rows
        recipe = self._recipe(GENERATORS.choose(trial.generator), size, trial.seed)
        return Scene(recipe, look=Look(block_walls=not self.cells))

    @property
    def maze_count(self) -> int:
        return len(self.generators) * len(self.sizes) * len(self.seeds)

    def run(self) -> Job[list[Trial]]:
        """Measure every maze. Closing this job kills the pool at once."""
        mazes = product(self.generators, self.sizes, self.seeds)
        processes = min(allowed_processors(), self.maze_count)
        results: list[list[Trial]] = []
        with process_pool(processes) as (pool, workers):
            pending = pool.imap(self._measure, mazes)
            while len(results) < self.maze_count:
                try:
                    results.append(pending.next(POLL_SECONDS))
                except multiprocessing.TimeoutError:
                    # A pool would wait for ever for the maze that a dead worker held.
                    if not all(worker.is_alive() for worker in workers):
                        raise LabyrintheError(
                            "A process of the study was stopped, perhaps for lack of memory."
                        ) from None
                yield len(results) / self.maze_count
        return list(chain.from_iterable(results))

    def _measure(self, task: tuple[str, tuple[int, int], int]) -> list[Trial]:
        generator, size, seed = task
        recipe = self._recipe(_cached_choice(GENERATORS, generator), size, seed)
        (carving,) = Scene(recipe).carvings(budget=0)
        made = finish(carving.complete())
        maze = by_cells(made) if self.cells else by_tiles(made)
        survey = finish(analyse(maze))
        figures = survey.dead_end_percent, survey.solution_percent, survey.river, survey.loops
        (columns, rows), milliseconds = size, 1000 * carving.trace.seconds
        bare = Trial(str(carving.choice), columns, rows, seed, *figures, milliseconds)
        bare = bare._replace(unit=survey.unit, shape=self.shape, cells=recipe.cell_count)
        bare = bare._replace(difficulty=survey.difficulty)
        solvers = (_cached_choice(SOLVERS, each) for each in self.solvers)
        solvings = Scene.counted_as(maze, *solvers).solvings(budget=0)
        return [_with_result(bare, solving, survey.cost) for solving in solvings] or [bare]


@cache
def _cached_choice(registry: Registry, spelling: str) -> Choice:
    """Choose an algorithm once in each worker, so that a program keeps one child process."""
    return registry.choose(spelling, keeps_process=True)


def _with_result(trial: Trial, solving: Solving, best: float | None) -> Trial:
    finish(solving.complete())
    result = performance_of(solving, best)
    return trial._replace(
        solver=str(solving.choice),
        status=result.status,
        cost=result.cost,
        excess_percent=100 * result.excess / best if best and result.excess is not None else None,
        moves=result.moves,
        expanded=result.explored,
        largest_open=result.largest_open,
        solving_ms=result.milliseconds,
    )


def measures_of(trials: Sequence[Trial]) -> dict[str, Text]:
    return SOLVER_MEASURES | MAZE_MEASURES if trials[0].solver else MAZE_MEASURES


def grouped(trials: Sequence[Trial], measure: str) -> dict[Group, list[Trial]]:
    """Group the trials by generator, solver and size, keeping those that have this measure."""
    groups: dict[Group, list[Trial]] = defaultdict(list)
    for trial in trials:
        group = groups[Group(trial.generator, trial.solver, trial.columns, trial.rows, trial.cells)]
        if getattr(trial, measure) is not None:
            group.append(trial)
    return dict(groups)


def samples(trials: Sequence[Trial], measure: str) -> dict[Group, list[float]]:
    """List a measure's values over the seeds, for each generator, solver and size."""
    groups = grouped(trials, measure).items()
    return {group: [getattr(trial, measure) for trial in members] for group, members in groups}


def means(
    trials: Sequence[Trial], measures: Iterable[str] = ()
) -> Iterator[tuple[Group, list[float | None]]]:
    """Yield each group with the mean of each measure: by default, of all `measures_of(trials)`."""
    columns = [samples(trials, measure) for measure in measures or measures_of(trials)]
    for group in columns[0]:
        yield group, [fmean(column[group]) if column[group] else None for column in columns]


def to_csv(trials: Sequence[Trial], decimal_point: str = ".") -> str:
    return csv_text(Trial._fields, trials, decimal_point)
