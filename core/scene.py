"""A scene describes what is on screen: the maze, the algorithms, the moment and the view."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from core.algorithms import Choice
from core.counting import as_drawn
from core.maze import Maze
from core.referee import best_for
from core.replay.playhead import END, Moment, Playhead
from core.replay.trace import CHUNK, STEP_BUDGET
from core.runs import Carving, Recipe, Solving
from core.shapes import Unit
from core.solvers.outcome import Outcome
from core.work import Job, part

MAX_PANES = 6  # runs side by side
LENSES = "loops", "islands", "unreachable", "dead_ends", "heat"


class Camera(NamedTuple):
    zoom: float  # 1 fits the maze in the view
    x: float  # the point in the middle of the view, from the top left
    y: float


@dataclass(frozen=True)
class Look:
    """The choices of what is drawn."""

    block_walls: bool = False  # draw and count tiles, even where there are cells
    exploration: bool = True
    path: bool = True
    cheapest: bool = False  # the cheapest path, beside the solver's
    tree: bool = False  # the passages as a graph
    parents: bool = False  # an arrow from each place that a search has reached
    cost_shading: bool = True  # shade the explored places by their cost so far
    lens: str = ""  # one of `LENSES`: what the analysis highlights


@dataclass(frozen=True)
class Scene:
    """Solvers to run on a maze, or generators to run on a recipe in place of its own.

    Without `choices`, it is the maze alone, or the recipe with its own generator.
    """

    source: Maze | Recipe
    choices: tuple[Choice, ...] = ()
    look: Look = Look()
    # In a race, only its work counts: all the runs share one clock.
    moment: Moment = END
    camera: Camera | None = None  # None fits the maze
    title: str = ""
    note: str = ""

    @classmethod
    def counted_as(cls, maze: Maze, *solvers: Choice) -> "Scene":
        """Make a scene that keeps the maze in its own unit, tiles or cells."""
        return cls(maze, solvers, Look(block_walls=maze.shape.unit is Unit.TILE))

    @cached_property
    def maze(self) -> Maze | None:
        """The maze in tiles or in cells, as it is drawn. None if the source is a recipe."""
        source = self.source
        return as_drawn(source, self.look.block_walls) if isinstance(source, Maze) else None

    def solvings(self, budget: int = STEP_BUDGET) -> list[Solving]:
        """Make a run for each solver. They share the `budget` of recorded steps."""
        assert self.maze is not None
        return [Solving(self.maze, each, budget // len(self.choices)) for each in self.choices]

    def carvings(self, budget: int = STEP_BUDGET) -> list[Carving]:
        assert isinstance(self.source, Recipe)
        recipes = [replace(self.source, choice=each) for each in self.choices] or [self.source]
        cells = not self.look.block_walls
        return [Carving(recipe, budget // len(recipes), cells=cells) for recipe in recipes]

    def start(self, budget: int = STEP_BUDGET) -> list[Playhead]:
        """Make a playhead for each run, with nothing recorded yet."""
        runs = self.carvings(budget) if self.maze is None else self.solvings(budget)
        return [Playhead(run) for run in runs]

    def reach(self, chunk: int = CHUNK) -> Job[list[Playhead]]:
        """Record the runs, and bring them to the scene's moment."""
        playheads = self.start()
        for number, playhead in enumerate(playheads):
            yield from part(playhead.record(chunk), number, len(playheads))
            if len(playheads) == 1 or self.moment == END:
                playhead.seek_moment(self.moment)
            else:
                playhead.seek_work(self.moment.work)
        return playheads


def find_solution(carving: Playhead) -> Job[Outcome]:
    """Find a cheapest path through a finished carving's maze, and give it to the playhead."""
    assert isinstance(carving.trace.result, Maze)
    best = yield from best_for(carving.trace.result)
    carving.solution = best.path
    return best
