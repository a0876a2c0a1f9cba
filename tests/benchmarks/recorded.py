"""The product's runs as the window makes them: with every step recorded."""

from dataclasses import replace

from core.catalogue import GENERATORS, SOLVERS
from core.maze import Maze
from core.replay.trace import CHUNK
from core.runs import Carving, Recipe, Solving
from core.solvers.outcome import Outcome
from core.work import finish


def generate(algorithm: str, side: int, seed: int = 1, chunk: int = CHUNK) -> Maze:
    return _completed(Carving(Recipe(GENERATORS.choose(algorithm), side, side, seed)), chunk)


def solve(maze: Maze, algorithm: str, chunk: int = CHUNK) -> Outcome:
    # From the bare grid: a maze caches what solvers work out about it.
    return solve_as_it_is(replace(maze), algorithm, chunk)


def solve_as_it_is(maze: Maze, algorithm: str, chunk: int = CHUNK) -> Outcome:
    return _completed(Solving(maze, SOLVERS.choose(algorithm)), chunk)


def _completed(run, chunk):
    result = finish(run.complete(chunk))
    assert not run.trace.overflowed
    return result
