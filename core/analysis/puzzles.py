"""Generated mazes chosen for their difficulty: the hardest of several seeds, and a series."""

from dataclasses import replace
from typing import NamedTuple

from core.algorithms import Option
from core.analysis.difficulty import difficulty_of
from core.maze import Maze
from core.runs import SEED, Carving, Recipe
from core.shapes.masks import size_for
from core.text import Text
from core.work import Job, part

BEST_OF = Option("best-of", "Best of", "Keep the hardest of so many seeds", 1, limits=(1, 1000))
HARD_SEEDS = 20  # how many "Make it hard" tries
HARD_TIP = Text(
    "Put the start and the exit as far apart as can be, and keep the hardest of 20 seeds"
)
_SMALLEST = 0.35  # in a rising series, the sides of the first maze against the last one's
_LEGIBLE = 1.3  # times the least size that an outline needs


class RatedRecipe(NamedTuple):
    recipe: Recipe
    difficulty: float


def maze_of(recipe: Recipe) -> Job[Maze]:
    """Make the maze, in cells if its generator carves cells."""
    return Carving(recipe, budget=0, cells=True).complete()


def with_far_ends(recipe: Recipe) -> Recipe:
    return replace(recipe, finish=replace(recipe.finish, start="far"))


def hardest(recipe: Recipe, seeds: int) -> Job[RatedRecipe]:
    """Try this many seeds, from the recipe's own upwards. The first wins a tie."""
    BEST_OF.parse(seeds)
    SEED.parse(recipe.seed + seeds - 1)
    best = RatedRecipe(recipe, 0)
    for number in range(seeds):
        tried = replace(recipe, seed=recipe.seed + number)
        maze = yield from part(maze_of(tried), 2 * number, 2 * seeds)
        difficulty = yield from part(difficulty_of(maze), 2 * number + 1, 2 * seeds)
        if difficulty and difficulty > best.difficulty:
            best = RatedRecipe(tried, difficulty)
    return best


def series(
    recipe: Recipe, count: int, *, best_of: int = 1, rising: bool = False
) -> Job[list[RatedRecipe]]:
    """Choose recipes for `count` mazes, each the hardest of the next `best_of` seeds.

    If `rising`, their sizes grow up to the recipe's, and they are sorted by difficulty.
    """
    SEED.parse(recipe.seed + count * int(BEST_OF.parse(best_of)) - 1)
    chosen = []
    for number in range(count):
        sized = _resized(recipe, number / (count - 1)) if rising and count > 1 else recipe
        first = replace(sized, seed=recipe.seed + number * best_of)
        chosen.append((yield from part(hardest(first, best_of), number, count)))
    return sorted(chosen, key=lambda each: each.difficulty) if rising else chosen


def _resized(recipe: Recipe, share: float) -> Recipe:
    """Give the recipe a size between the smallest of a series (0) and its own (1)."""
    least = size_for(recipe.shape, recipe.outline, _LEGIBLE) if recipe.outline else (3, 3)
    sides = []
    for side, low in zip((recipe.columns, recipe.rows), least, strict=True):
        first = min(side, max(low, _SMALLEST * side))
        sides.append(round(first + share * (side - first)))
    return replace(recipe, columns=sides[0], rows=sides[1])
