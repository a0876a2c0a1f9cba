"""Questions on exploration: which cell of the history it resumes from."""

from dataclasses import replace
from typing import Any

from core.generators.grid import grid_for
from core.replay.run import Run
from core.runs import Carving
from core.school.practice.questions import QuestionMaker, QuizQuestion
from core.steps import BEGIN, ENTER, FORGET, PICK, REMEMBER
from core.text import Text


class HistoryQuestions(QuestionMaker):
    """Asks where a generator resumes. If that is left to chance, any possible entry is right."""

    prompt = Text("From which cell of the history might it resume?")
    stray = Text("not in the history")

    def __init__(self, run: Run[Any]) -> None:
        super().__init__(run)
        assert isinstance(run, Carving)
        self.grid = grid_for(run.recipe.blank, run.maze)
        self.history: dict[int, None] = {}  # a set that keeps its order
        self.pick = str(run.choice.values["pick"])
        # How many of the newest entries it may pick from. None if it may pick any.
        self.reach = {"last": 1, "last-n": int(run.choice.values["n"])}.get(self.pick)
        if self.reach == 1:
            self.prompt = Text("From which cell of the history does it resume?")
        self.latest = -1

    def note(self, event: int, tile: int, value: int) -> None:
        self.latest = event
        if event in (BEGIN, ENTER):
            self.grid.enter(tile)
        elif event == REMEMBER:
            self.history[tile] = None
        elif event == FORGET:
            del self.history[tile]

    def ask(self, position: int) -> QuizQuestion | None:
        if self.latest not in (ENTER, REMEMBER):
            return None
        number = self.first_not_among([FORGET], position)
        if number is None or self.trace.events[number] != PICK:
            return None
        if self.pick == "last" and self.latest == REMEMBER and number == position:
            return None  # it simply walks on
        ages = {cell: age for age, cell in enumerate(reversed(self.history), 1)}
        ways = {cell: len(self.grid.ways_to_unvisited(cell)) for cell in ages}
        right = frozenset([cell for cell in ages if ways[cell]][: self.reach])
        if len(right) == len(ages):
            return None

        def clue(cell: int) -> Text:
            return Text("age {age}", age=ages[cell])

        def facts(cell: int) -> Text:
            age, count = ages[cell], ways[cell]
            return Text("age {age}, unvisited neighbours: {count}", age=age, count=count)

        question = self.question(ages, position, number, clue, facts, _rule(self.reach))
        return replace(question, right=right)


def _rule(reach: int | None) -> Text:
    if reach is None:
        return Text("Chance may pick any entry that still has an unvisited neighbour.")
    if reach == 1:
        return Text("It picks the newest entry that still has an unvisited neighbour.")
    return Text(
        "Chance picks among the newest {n} entries, and drops those with no unvisited neighbour.",
        n=reach,
    )
