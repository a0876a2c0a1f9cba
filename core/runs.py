"""Carving a maze and solving one: the way in for scenes, and for library users."""

from dataclasses import dataclass, field
from functools import cached_property, partial

from core.algorithms import Choice, Guarantee, Option
from core.catalogue import GENERATORS, SOLVERS
from core.counting import by_tiles
from core.errors import OptionError
from core.generators.blank_maze import BlankMaze, site_of
from core.generators.finishing import Finish, finishing
from core.generators.grid import Grid
from core.generators.rectangle import Rectangle
from core.maze import Maze
from core.referee import upheld
from core.replay.run import Run
from core.replay.trace import STEP_BUDGET, Trace
from core.shapes import Need, Square, Unit
from core.shapes.outline import Outline
from core.solvers.outcome import Outcome
from core.steps import WALL_CHANGES, Steps
from core.structures.dice import MAX_SEED, Dice
from core.text import Text
from core.work import finish

SEED = Option("seed", "Seed", "The same seed gives the same maze", 0, limits=(0, MAX_SEED))


@dataclass(frozen=True)
class Recipe:
    """All that decides a generated maze. Of a round one, `columns` and `rows` are both rings."""

    choice: Choice
    columns: int
    rows: int
    seed: int
    finish: Finish = field(default_factory=Finish)
    shape: str = Square.name
    outline: Outline | None = None

    def __post_init__(self) -> None:
        check_needs(self.choice, self.site.offers)
        SEED.parse(self.seed)
        if self.finish.exits >= self.cell_count:
            room = self.cell_count - 1
            raise OptionError(Text("This maze has room for {room} exits at most.", room=room))

    @cached_property
    def site(self) -> BlankMaze:
        return site_of(self.shape, self.columns, self.rows, self.outline)

    @cached_property
    def cell_count(self) -> int:
        return self.site.cell_count


class Carving(Run[Maze]):
    """With a `budget` of 0 nothing is recorded. Square cells are counted as tiles unless asked."""

    is_carving = True

    def __init__(self, recipe: Recipe, budget: int = STEP_BUDGET, *, cells: bool = False) -> None:
        self.recipe, self.choice = recipe, recipe.choice
        algorithm = self.choice.algorithm
        ground = recipe.site.bare(algorithm.starts_from)
        self.maze = ground if cells and algorithm.unit is Unit.CELL else by_tiles(ground)
        self.script = algorithm.script + recipe.finish.script
        self.trace = Trace(partial(_carve, recipe, self.maze), len(self.maze.tiles), budget)

    @property
    def progress(self) -> float:
        changes_per_cell = 1 if self.choice.algorithm.unit is Unit.CELL else 3
        expected = changes_per_cell * self.recipe.cell_count
        return min(0.99, self.trace.total.count_of(WALL_CHANGES) / expected)


class Solving(Run[Outcome]):
    """With a `budget` of 0 nothing is recorded. The result is the referee's, not the solver's."""

    def __init__(self, maze: Maze, choice: Choice, budget: int = STEP_BUDGET) -> None:
        maze.require_ends()
        check_needs(choice, maze.shape.offers)
        self.maze, self.choice, self.script = maze, choice, choice.algorithm.script
        start = partial(choice.algorithm.steps, maze, **choice.values)
        self.trace = Trace(start, len(maze.tiles), budget, conclude=partial(upheld, maze))

    @property
    def progress(self) -> float:
        return min(0.99, self.trace.total.explored / self.maze.place_count)

    @property
    def promises_cheapest(self) -> bool:
        guarantee = self.choice.guarantee
        return guarantee is Guarantee.CHEAPEST or (
            guarantee is Guarantee.FEWEST_MOVES and self.maze.has_even_costs
        )


def check_needs(choice: Choice, offers: frozenset[Need]) -> None:
    if lack := choice.algorithm.lack(offers):
        raise OptionError(lack)


def _carve(recipe: Recipe, ground: Maze) -> Steps[Maze]:
    algorithm, site, dice = recipe.choice.algorithm, recipe.site, Dice(recipe.seed)
    is_rectangle = Need.RECTANGLE in site.offers
    grid = Rectangle(site, ground, algorithm.unit) if is_rectangle else Grid(site, ground)
    yield from algorithm.steps(grid, dice, **recipe.choice.values)
    yield from finishing(grid, dice, recipe.finish)
    return Maze(ground.shape, bytes(grid.tiles))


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
    recipe = Recipe(
        GENERATORS.choose(algorithm), columns, rows, seed, finishing or Finish(), shape, outline
    )
    return finish(Carving(recipe, budget=0).complete())


def solve(maze: Maze, algorithm: str = "astar") -> Outcome:
    """Solve a maze, keeping no steps."""
    return finish(Solving(maze, SOLVERS.choose(algorithm), budget=0).complete())
