"""Flood fill, as micromouse robots use it."""

from core.algorithms import Algorithm, Line, Promise, StateView
from core.maze import START, Maze
from core.solvers.breadth_first import QUEUED, SEEDED, TAKEN, spread
from core.solvers.outcome import EXHAUSTED, ON_PATH, Outcome, exhausted, links_from, solved
from core.steps import FOUND, Steps


def flood_fill(maze: Maze) -> Steps[Outcome]:
    """Find the path with the fewest moves, in linear time."""
    start, _, downhill = yield from spread(maze, maze.exits.data, START)
    if start is None:
        return (yield from exhausted(maze))
    return (yield from solved(maze, links_from(start, downhill)))


ALGORITHM = Algorithm(
    name="flood-fill",
    title="Flood fill",
    summary="Pours water in at the exits, and numbers each place with its distance as the water "
    "arrives. From the start, one then only has to walk downhill.",
    guarantee=Promise.FEWEST,
    steps=flood_fill,
    state_view=StateView.QUEUE,
    keeps="queue",
    script=(
        Line("put every exit in the queue", SEEDED),
        Line("while the queue is not empty:"),
        Line("take its oldest place", TAKEN, depth=1),
        Line(
            "if it is the start, stop",
            {FOUND: "The flood reached the start {tile}, at distance {value}."},
            depth=1,
        ),
        Line("queue each new neighbour", QUEUED, depth=1),
        EXHAUSTED,
        Line("descend from the start, one less at each move", ON_PATH),
    ),
)
