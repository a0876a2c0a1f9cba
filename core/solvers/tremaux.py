"""Trémaux's method: chalk marks on the passages."""

from core.algorithms import Algorithm, Line, Promise, StateView
from core.maze import Maze
from core.solvers import loop_removal
from core.solvers.outcome import EXHAUSTED, Outcome, exhausted
from core.solvers.walker import ARRIVED, STOOD, Walker
from core.steps import BOUNCE, RETRACE, STAND, STRAIGHT, Event, RawStep, Steps
from core.structures.chalk import Chalk


class ChalkWalker(Walker):
    """A walker who marks each passage as they go through it."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.chalk = Chalk(len(maze.tiles))

    def passage_with(self, marks: int) -> int | None:
        """The heading of a passage with so many marks, straight ahead if possible."""
        for heading in self.open_headings():
            if self.chalk.marks(self.tile, heading) == marks:
                return heading
        return None

    def go(self, heading: int, event: Event) -> RawStep:
        self.chalk.mark(self.tile, heading)
        step = super().go(heading, event)
        self.chalk.mark(self.tile, self.behind)
        return step


def tremaux(maze: Maze) -> Steps[Outcome]:
    """Find some path, going through no passage more than twice."""
    walker = ChalkWalker(maze)
    is_visited = bytearray(len(maze.tiles))
    yield walker.report(STAND)

    while not walker.at_exit:
        is_visited[walker.tile] = True
        if (unmarked := walker.passage_with(marks=0)) is not None:
            yield walker.go(unmarked, STRAIGHT)
            if is_visited[walker.tile]:
                yield walker.go(walker.behind, BOUNCE)
        elif (way_in := walker.passage_with(marks=1)) is not None:
            yield walker.go(way_in, RETRACE)
        else:
            return (yield from exhausted(maze))
    return (yield from walker.arrive())


ALGORITHM = Algorithm(
    name="tremaux",
    title="Trémaux",
    summary="Marks every passage with chalk as it walks through, and never takes one that has two "
    "marks. A person can really do this, and it works in any maze.",
    guarantee=Promise.SOME,
    steps=tremaux,
    state_view=StateView.PASSAGES,
    script=(
        Line("repeat, marking each passage taken:", STOOD),
        Line(
            "take an unmarked passage",
            {STRAIGHT: "Went {heading} to {tile} by an unmarked passage, and marked it."},
            depth=1,
        ),
        Line(
            "if it leads to a known place, turn back",
            {BOUNCE: "That place was known: came back to {tile}, leaving a second mark."},
            depth=2,
        ),
        Line(
            "without one, take the passage marked once",
            {RETRACE: "Nothing new here: went back to {tile}, leaving a second mark."},
            depth=1,
        ),
        ARRIVED,
        EXHAUSTED,
        *loop_removal.SCRIPT,
    ),
)
