"""Trémaux's method: chalk marks on the passages."""

from core.algorithms import Algorithm, Guarantee, Insight, Line
from core.maze import Maze
from core.solvers import loop_removal
from core.solvers.outcome import EXHAUSTED, Outcome, exhausted
from core.solvers.walker import ARRIVED, BACK, LEFT, RIGHT, STOOD, Walker
from core.steps import Event, RawStep, Steps


class ChalkWalker(Walker):
    """A walker who marks each passage between two tiles as they go through it."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        # For each tile, a bit mask of its sides, like `Maze.sides`.
        self.unmarked = bytearray(maze.sides)
        self.marked_once = bytearray(len(maze.tiles))

    def turn_to(self, passages: bytearray) -> int | None:
        """The turn that faces one of these passages, straight ahead if possible."""
        for turn in 0, RIGHT, LEFT, BACK:
            if passages[self.tile] >> (self.heading + turn) % 4 & 1:
                return turn
        return None

    def go(self, turn: int, event: Event) -> RawStep:
        self.heading = (self.heading + turn) % 4
        self._chalk(self.heading)
        step = self.advance(event)
        self._chalk((self.heading + BACK) % 4)
        return step

    def _chalk(self, side: int) -> None:
        self.unmarked[self.tile] &= ~(1 << side)
        self.marked_once[self.tile] ^= 1 << side


def tremaux(maze: Maze) -> Steps[Outcome]:
    """Find some path, going through no passage more than twice."""
    walker = ChalkWalker(maze)
    is_visited = bytearray(len(maze.tiles))
    yield walker.report(Event.STAND)

    while not walker.at_exit:
        is_visited[walker.tile] = True
        if (turn := walker.turn_to(walker.unmarked)) is not None:
            yield walker.go(turn, Event.STRAIGHT)
            if is_visited[walker.tile]:
                yield walker.go(BACK, Event.BOUNCE)
        elif (turn := walker.turn_to(walker.marked_once)) is not None:
            yield walker.go(turn, Event.RETRACE)
        else:
            return (yield from exhausted(maze))
    return (yield from walker.arrive())


ALGORITHM = Algorithm(
    name="tremaux",
    title="Trémaux",
    summary="Marks every passage with chalk as it walks through, and never takes one that has two "
    "marks. A person can really do this, and it works in any maze.",
    guarantee=Guarantee.SOME_PATH,
    steps=tremaux,
    insight=Insight.PASSAGES,
    script=(
        Line("repeat, marking each passage taken:", STOOD),
        Line(
            "take an unmarked passage",
            {Event.STRAIGHT: "Went {heading} to {tile} by an unmarked passage, and marked it."},
            depth=1,
        ),
        Line(
            "if it leads to a known tile, turn back",
            {Event.BOUNCE: "That tile was known: came back to {tile}, leaving a second mark."},
            depth=2,
        ),
        Line(
            "without one, take the passage marked once",
            {Event.RETRACE: "Nothing new here: went back to {tile}, leaving a second mark."},
            depth=1,
        ),
        ARRIVED,
        EXHAUSTED,
        *loop_removal.SCRIPT,
    ),
)
