"""Mazes to solve on paper, each with its number and level, followed by their answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor, qGray

from app.canvas.picture import LitPicture, Picture, RunPicture, Style
from app.files.export.pages import CaptionedMaze, Page, Printout
from app.files.export.picture_grid import PictureGrid, check_vector_size, size_with_arrows
from app.widgets.palette import PAPER, mix
from app.widgets.translation import tr
from core.algorithms import Option
from core.analysis.difficulty import LEVELS, difficulty_of, level_of
from core.analysis.puzzles import maze_of, series
from core.catalogue import SOLVERS
from core.errors import SizeError
from core.maze import EXIT, NAMED_COSTS, Maze, Tile
from core.runs import Recipe
from core.scene import Scene
from core.shapes import Shape, Unit
from core.shapes.masks import PAGE_CELLS, size_for, without_bridges
from core.structures.arrays import Mask
from core.text import Text
from core.work import Job, part

COUNT = Option("count", "Mazes", "How many mazes there are", 4, limits=(1, 500))
PER_PAGE = Option(
    "per-page", "Per page", "How many mazes go on a page", "2", choices=("1", "2", "4", "6")
)
PUZZLE_STYLE = Style(PAPER, exploration=False, openings=True)
PENCIL_MILLIMETRES = 3  # narrower corridors get a warning
_ANSWERS_A_PAGE = 6
_OUTLINE_TINT = "#ffcf6b"  # dark enough to show in grey, and light enough for a pencil


class Puzzle(NamedTuple):
    shape: Shape
    difficulty: float | None  # None if it has no solution
    recipe: Recipe | None
    maze: Maze | None = None  # without one, the recipe makes it again for each page

    def make(self) -> Job[Maze]:
        if self.maze:
            return self.maze
        assert self.recipe
        return (yield from maze_of(self.recipe))


def puzzle_of(maze: Maze, recipe: Recipe | None = None) -> Job[list[Puzzle]]:
    """One maze as a puzzle. The recipe is kept only if it really makes this maze."""
    check_vector_size(len(maze.tiles))
    if recipe and (
        recipe.choice.algorithm.is_program
        or recipe.blank.shape.size != maze.shape.size
        or (yield from maze_of(recipe)).tiles != maze.tiles
    ):
        recipe = None
    return [Puzzle(maze.shape, (yield from difficulty_of(maze)), recipe, maze)]


def new_puzzles(
    recipe: Recipe, count: int, *, best_of: int = 1, rising: bool = False, one_size: bool = False
) -> Job[list[Puzzle]]:
    """Puzzles from a recipe, as `core.analysis.puzzles.series` chooses them.

    With `one_size`, rising puzzles are only sorted: a smaller name would have thin strokes.
    """
    COUNT.parse(count)
    if recipe.outline and max(size_for(recipe.shape, recipe.outline)) > PAGE_CELLS:
        raise SizeError("This outline is too fine for a page. Try a shorter name, or square cells.")
    if max(recipe.columns, recipe.rows) * (2 if recipe.blank.shape.hub else 1) > PAGE_CELLS:
        raise SizeError(
            "A worksheet's mazes are limited to {limit} cells a side.", limit=PAGE_CELLS
        )
    chosen = yield from series(recipe, count, best_of=best_of, rising=rising and not one_size)
    if rising:
        chosen.sort(key=lambda each: each.difficulty)
    return [Puzzle(each.blank.shape, difficulty, each) for each, difficulty in chosen]


@dataclass(frozen=True)
class Worksheet:
    puzzles: Sequence[Puzzle]
    title: str = ""
    per_page: int = 1
    paper: str = "a4"
    style: Style = PUZZLE_STYLE
    answers: bool = True

    @property
    def printout(self) -> Printout:
        count = len(self.puzzles)
        pages = self._pages(min(self.per_page, count), self.title, self._task, solved=False)
        if self.answers:
            per_page = ceil(count / ceil(count / _ANSWERS_A_PAGE))  # spread evenly
            heading = tr("Answers") if count > 1 else tr("The answer")
            pages += self._pages(per_page, heading, self.title, solved=True)
        wall = self.style.palette.wall
        ink = wall if qGray(QColor(wall).rgb()) < 140 else PAPER.text  # a pale title would not read
        return Printout(pages, self.title or tr("Mazes"), self.paper, ink)

    @property
    def warning(self) -> Text | None:
        """A warning if a maze has no solution, or if its corridors are too narrow for a pencil."""
        if any(each.difficulty is None for each in self.puzzles):
            return Text("This maze has no solution.")
        if self.style.backdrop:  # a traced picture's corridors are many tiles wide
            return None
        printout = self.printout
        first, layout = printout.pages[0], printout.layout

        def corridor(shape: Shape) -> float:
            unit = first.millimetres(layout, size_with_arrows(shape))
            between_walls = 2 * shape.corridor_share * (1 - self.style.wall_share)
            return unit * between_walls if shape.unit is Unit.CELL else unit

        narrowest = min(corridor(each.shape) for each in self.puzzles)
        if round(narrowest, 1) >= PENCIL_MILLIMETRES:
            return None
        return Text(
            "The corridors are {width} mm wide, and a pencil needs {least} mm. "
            "Try fewer cells, fewer mazes to a page or a shorter name.",
            width=round(narrowest, 1),
            least=PENCIL_MILLIMETRES,
        )

    @property
    def _task(self) -> str:
        shape, _, recipe, maze = self.puzzles[0]
        if maze and maze.costs:
            return tr(
                "Find the cheapest way. The browner the ground, the more a step onto it costs."
            )
        if maze.has_even_costs if maze else not (recipe and recipe.finish.specials):
            if len(shape.crossings[0]):
                return tr("Find the way to the exit. You may go straight under the bridges.")
            return tr("Find the way from the start to the exit.")
        priced = Tile.FLOOR, Tile.TRAP, Tile.DARK, Tile.SECRET
        return tr(
            "Find the cheapest way. A step costs {floor}, but {trap} onto spikes, "
            "{dark} onto a moon and {secret} onto a star.",
            **{tile.name.lower(): NAMED_COSTS.get(tile, 1) for tile in priced},
        )

    def _pages(self, per_page: int, heading: str, remark: str, *, solved: bool) -> list[Page]:
        mazes = [self._captioned(index, solved) for index in range(len(self.puzzles))]
        if len(mazes) == 1:  # its caption joins the remark, which leaves it more room
            remark = " · ".join(filter(None, (mazes[0].caption, remark)))
            mazes = [mazes[0]._replace(caption="")]
        proportions = size_with_arrows(self.puzzles[-1].shape)
        # A blank keeps its line, so that a single maze and its answer can be laid together.
        return [
            Page(mazes[at : at + per_page], proportions, heading or " ", remark or " ", per_page)
            for at in range(0, len(mazes), per_page)
        ]

    def _captioned(self, index: int, solved: bool) -> CaptionedMaze:
        puzzle = self.puzzles[index]
        words = [tr("Maze {number}", number=index + 1)] if len(self.puzzles) > 1 else []
        if puzzle.difficulty is not None:
            level = level_of(puzzle.difficulty)
            words.append(f"{tr(LEVELS[level])} {'●' * (level + 1):○<{len(LEVELS)}}")
        elif solved:
            words.append(tr("This maze has no solution."))
        note = seed_note(puzzle.recipe) if solved and puzzle.recipe else ""
        return CaptionedMaze(partial(self._picture_grid, puzzle, solved), " · ".join(words), note)

    def _picture_grid(self, puzzle: Puzzle, solved: bool) -> Job[PictureGrid]:
        maze = yield from part(puzzle.make(), 0, 2)
        palette, picture = self.style.palette, Picture(maze)
        if solved:
            solving = Scene.counted_as(maze, SOLVERS.choose("astar")).reach()
            picture = RunPicture((yield from part(solving, 1, 2))[0])
            # Printed in grey, a red path would be as dark as the walls.
            palette = replace(palette, wall=mix(palette.floor, palette.wall, 0.4).name())
        elif (tinted := _outline_cells(maze, puzzle.recipe)).any():
            picture = LitPicture(maze, tinted)
            is_coloured = palette.wall != PAPER.wall
            tint = mix(palette.floor, palette.wall, 0.22).name() if is_coloured else _OUTLINE_TINT
            palette = replace(palette, lit=tint)
        style = replace(self.style, palette=palette, exploration=False, path=True)
        return PictureGrid([picture], style, self.title)


def _outline_cells(maze: Maze, recipe: Recipe | None) -> Mask:
    """Choose the cells to tint so that the outline shows from afar: none in a plain maze."""
    plain: Mask = maze.places & (maze.flat <= EXIT)
    if recipe and recipe.outline:  # the bridges between the letters stay white
        return plain & without_bridges(recipe.blank.shape, recipe.outline)
    has_outline = maze.shape.unit is Unit.CELL and maze.place_count < 0.9 * maze.shape.cell_count
    return plain if has_outline and not maze.costs else np.zeros_like(plain)


def seed_note(recipe: Recipe) -> str:
    """Give the seed, with the generator and the size, which may differ from maze to maze."""
    seed = tr("seed {seed}", seed=str(recipe.seed))
    return f"{seed} · {tr(recipe.blank.shape.size_text)} · {tr(recipe.choice.algorithm.title_text)}"
