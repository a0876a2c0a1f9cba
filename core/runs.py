"""An algorithm at work on one input: the way in for the window, the commands and library users."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Generic, TypeVar

from core.algorithms import Choice, Guarantee, Line, Option, Ranking
from core.catalogue import GENERATORS, SOLVERS
from core.errors import OptionError
from core.generators.finishing import Finish, finishing
from core.generators.grid import Grid, bare_ground, check_cells
from core.maze import Maze
from core.replay.trace import CHUNK, STEP_BUDGET, Trace
from core.solvers.outcome import Outcome
from core.steps import WALL_CHANGES, Steps
from core.structures.dice import MAX_SEED, Dice
from core.text import Text
from core.work import Job, finish

R = TypeVar("R")

SEED = Option("seed", "Seed", "The same seed gives the same maze", 0, limits=(0, MAX_SEED))


@dataclass(frozen=True)
class Recipe:
    """All that decides a generated maze."""

    choice: Choice
    columns: int
    rows: int
    seed: int
    finish: Finish = field(default_factory=Finish)

    def __post_init__(self) -> None:
        check_cells(self.columns, self.rows)
        SEED.parse(self.seed)
        room = self.columns * self.rows - 1
        if self.finish.exits > room:
            raise OptionError(Text("This maze has room for {room} exits at most.", room=room))


class Run(Generic[R]):
    """`maze` is what the first step starts from. With a `budget` of 0 nothing is recorded."""

    choice: Choice
    maze: Maze
    script: tuple[Line, ...]
    trace: Trace[R]

    @property
    def progress(self) -> float:
        """A guess, from 0 to 1: no run knows its length in advance."""
        raise NotImplementedError

    @cached_property
    def ranking(self) -> Ranking | None:
        """The order of the algorithm's heap, if it has one."""
        rank = self.choice.algorithm.ranking
        return rank(self.maze, **self.choice.values) if rank else None

    def complete(self, chunk: int = CHUNK) -> Job[R]:
        while True:
            self.trace.pull(chunk)
            if self.trace.result is not None:
                return self.trace.result
            yield self.progress


class Carving(Run[Maze]):
    def __init__(self, recipe: Recipe, budget: int = STEP_BUDGET) -> None:
        self.recipe, self.choice = recipe, recipe.choice
        self.maze = bare_ground(recipe.columns, recipe.rows, self.choice.algorithm.ground)
        self.script = self.choice.algorithm.script + recipe.finish.script
        self.trace = Trace(partial(_carve, recipe, self.maze), len(self.maze.tiles), budget)

    @property
    def progress(self) -> float:
        changes_per_cell = 1 if self.choice.algorithm.cellular else 3
        expected = changes_per_cell * self.recipe.columns * self.recipe.rows
        return min(0.99, self.trace.total.count_of(WALL_CHANGES) / expected)


class Solving(Run[Outcome]):
    def __init__(self, maze: Maze, choice: Choice, budget: int = STEP_BUDGET) -> None:
        maze.require_ends()
        self.maze, self.choice, self.script = maze, choice, choice.algorithm.script
        start = partial(choice.algorithm.steps, maze, **choice.values)
        self.trace = Trace(start, len(maze.tiles), budget)

    @property
    def progress(self) -> float:
        return min(0.99, self.trace.total.explored / self.maze.floor_count)

    @property
    def promises_cheapest(self) -> bool:
        guarantee = self.choice.guarantee
        return guarantee is Guarantee.CHEAPEST or (
            guarantee is Guarantee.FEWEST_MOVES and self.maze.has_even_costs
        )


def _carve(recipe: Recipe, ground: Maze) -> Steps[Maze]:
    algorithm = recipe.choice.algorithm
    grid, dice = Grid(ground), Dice(recipe.seed)
    yield from algorithm.steps(grid, dice, **recipe.choice.values)
    yield from finishing(grid, dice, recipe.finish, cellular=algorithm.cellular)
    return grid.to_maze()


def generate(
    algorithm: str, columns: int, rows: int, seed: int, finishing: Finish | None = None
) -> Maze:
    """Make a maze of `columns` x `rows` cells, keeping no steps."""
    recipe = Recipe(GENERATORS.choose(algorithm), columns, rows, seed, finishing or Finish())
    return finish(Carving(recipe, budget=0).complete())


def solve(maze: Maze, algorithm: str = "astar") -> Outcome:
    """Solve a maze, keeping no steps."""
    return finish(Solving(maze, SOLVERS.choose(algorithm), budget=0).complete())
