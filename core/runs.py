"""Run an algorithm. `generate` and `solve` give its result; `Carving` and `Solving`, its steps."""

from dataclasses import dataclass, field
from functools import cached_property, partial

from core.algorithms import Choice, Option, Promise
from core.catalogue import GENERATORS, SOLVERS
from core.counting import by_tiles
from core.errors import OptionError
from core.generators.blank_maze import BlankMaze, blank_maze
from core.generators.finishing import Finish, finishing
from core.generators.grid import grid_for
from core.generators.rectangle import Rectangle
from core.maze import MAX_COST, Maze
from core.referee import upheld
from core.replay.run import Run
from core.replay.trace import STEP_BUDGET, Trace
from core.shapes import MoveRule, Need, Square, Unit
from core.shapes.outline import Outline
from core.solvers.outcome import Outcome
from core.steps import WALL_CHANGES, Event, Steps
from core.structures.dice import MAX_SEED, Dice
from core.work import finish

SEED = Option("seed", "Seed", "The same seed gives the same maze", 0, limits=(0, MAX_SEED))


@dataclass(frozen=True)
class Recipe:
    """Everything that decides a generated maze: one recipe always gives the same maze.

    For a round maze, `columns` and `rows` are both its number of rings.
    """

    choice: Choice
    columns: int
    rows: int
    seed: int
    finish: Finish = field(default_factory=Finish)
    shape: str = Square.name
    outline: Outline | None = None
    rule: MoveRule = MoveRule.FOUR

    def __post_init__(self) -> None:
        check_needs(self.choice, self.blank.offers)
        SEED.parse(self.seed)
        if not self.blank.shape.is_grid:  # a grid can be counted in tiles, which allow any rule
            self.blank.shape.check_rule(self.rule)
        if self.finish.exits >= self.cell_count:
            room = self.cell_count - 1
            raise OptionError("This maze has room for {room} exits at most.", room=room)

    @cached_property
    def blank(self) -> BlankMaze:
        return blank_maze(self.shape, self.columns, self.rows, self.outline)

    @property
    def solver_offers(self) -> frozenset[Need]:
        """What every maze of this recipe offers of the things that a solver may need."""
        offers = self.blank.shape.offers
        if self.rule is MoveRule.FOUR:
            offers |= {Need.FOUR_MOVES}
        if self.rule is MoveRule.EIGHT:
            offers |= {Need.EIGHT_MOVES}
        return offers if self.finish.specials else offers | {Need.EVEN_COSTS, Need.COSTS_ABOVE_ZERO}

    @cached_property
    def cell_count(self) -> int:
        return self.blank.cell_count


class Carving(Run[Maze]):
    """A generator at work. It records up to `budget` steps, so 0 records none.

    A square maze comes out in tiles or, with `cells`, in cells if the generator and moves allow it.
    """

    is_carving = True

    def __init__(self, recipe: Recipe, budget: int = STEP_BUDGET, *, cells: bool = False) -> None:
        self.recipe, self.choice = recipe, recipe.choice
        algorithm = self.choice.algorithm
        bare = recipe.blank.bare(algorithm.starts_from)
        in_cells = cells and algorithm.unit is Unit.CELL and recipe.rule is MoveRule.FOUR
        self.maze = bare if in_cells else by_tiles(bare)
        self.script = self.choice.script + recipe.finish.script
        self.trace = Trace(partial(_carve, recipe, self.maze), len(self.maze.tiles), budget)

    @property
    def progress(self) -> float:
        changes_per_cell = 1 if self.choice.algorithm.unit is Unit.CELL else 3
        expected = changes_per_cell * self.recipe.cell_count
        return min(0.99, self.trace.total.count_of(WALL_CHANGES) / expected)


class Solving(Run[Outcome]):
    """A solver at work. It records up to `budget` steps, and the referee checks its result."""

    def __init__(self, maze: Maze, choice: Choice, budget: int = STEP_BUDGET) -> None:
        maze.require_ends()
        check_needs(choice, maze.offers)
        self.maze, self.choice, self.script = maze, choice, choice.script
        if maze.has_diagonals:
            self.script = choice.algorithm.diagonal_script or self.script
        start = partial(choice.algorithm.steps, maze, **choice.values)
        size, referee = len(maze.tiles), partial(upheld, maze)
        is_large = size * MAX_COST * 2 * maze.straight_length >= 2**31 and not maze.has_equal_moves
        self.trace = Trace(start, size, budget, referee, has_large_values=is_large)
        if Event.PLANNED in choice.algorithm.events:
            # The robot also searches walls that it has not seen. They never count as explored.
            self.trace.is_explored[~maze.floor] = True

    @property
    def progress(self) -> float:
        return min(0.99, self.trace.total.explored / self.maze.place_count)

    @property
    def promises_cheapest(self) -> bool:
        guarantee = self.choice.guarantee_under(self.maze.rule)
        is_as_good = guarantee is Promise.FEWEST and self.maze.has_equal_moves
        return guarantee is Promise.CHEAPEST or is_as_good


def check_needs(choice: Choice, offers: frozenset[Need]) -> None:
    """Raise `OptionError` if the algorithm needs something that the maze does not offer."""
    if lack := choice.algorithm.lack(offers):
        raise OptionError(lack)


def _carve(recipe: Recipe, bare: Maze) -> Steps[Maze]:
    """Yield the generator's steps, then those that finish the maze, and return the maze."""
    algorithm, blank, dice = recipe.choice.algorithm, recipe.blank, Dice(recipe.seed)
    is_rectangle = Need.RECTANGLE in blank.offers
    grid = Rectangle(blank, bare, algorithm.unit) if is_rectangle else grid_for(blank, bare)
    yield from algorithm.steps(grid, dice, **recipe.choice.values)
    yield from finishing(grid, dice, recipe.finish)
    return Maze(bare.shape, bytes(grid.tiles)).with_rule(recipe.rule)


def generate(
    algorithm: str,
    columns: int,
    rows: int,
    seed: int,
    finishing: Finish | None = None,
    *,
    shape: str = Square.name,
    outline: Outline | None = None,
) -> Maze:
    """Make a maze of `columns` x `rows` cells, keeping no steps. Squares are counted in tiles."""
    choice = GENERATORS.choose(algorithm)
    recipe = Recipe(choice, columns, rows, seed, finishing or Finish(), shape, outline)
    return finish(Carving(recipe, budget=0).complete())


def solve(maze: Maze, algorithm: str = "astar") -> Outcome:
    """Solve a maze, keeping no steps."""
    return finish(Solving(maze, SOLVERS.choose(algorithm), budget=0).complete())
