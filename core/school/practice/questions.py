"""A choice that an algorithm is about to make, put as a question."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from heapq import nsmallest
from typing import Any, NamedTuple

from core.maze import Maze, place
from core.replay.run import Run
from core.text import Text, signed

MOST_LISTED, MOST_RIGHT_LISTED = 6, 2

Clue = Callable[[int], Text | str]  # what may be shown of a candidate before the answer
Facts = Callable[[int], Text]  # its numbers, afterwards


class Answer(NamedTuple):
    place: int
    counter: int | None = None


class AnswerFeedback(NamedTuple):
    is_right: bool
    lines: tuple[Text, ...]


@dataclass(frozen=True, kw_only=True)
class QuizQuestion:
    maze: Maze
    position: int  # at which it is asked
    answered_at: int  # the position just after the step that answers it
    prompt: Text
    # The places that could be meant, the likeliest lowest, and those that the rule allows.
    candidates: Mapping[int, int]
    right: frozenset[int]
    taken: int
    clue: Clue
    facts: Facts
    stray: Text  # why any other place cannot be it
    rule: Text
    counters: tuple[int, int] | None = None  # Pledge's, before and after

    @property
    def listed(self) -> list[int]:
        """A few candidates, right and wrong, sorted by place so that the order gives no hint."""
        ties = sorted(self.right, key=lambda each: each != self.taken)
        if len(self.candidates) > MOST_LISTED:
            ties = ties[: max(MOST_RIGHT_LISTED, MOST_LISTED - len(self.candidates) + len(ties))]
        wrong = (each for each in self.candidates if each not in self.right)
        nearest = nsmallest(MOST_LISTED - len(ties), wrong, key=self.candidates.__getitem__)
        return sorted([*ties, *nearest], key=self.maze.position)

    def mark(self, answer: Answer) -> AnswerFeedback:
        counter = self.counters[1] if self.counters else None
        is_right = answer.place in self.right and answer.counter == counter
        if answer == (self.taken, counter):
            return AnswerFeedback(True, (self._account(answer), self.rule))
        yours = Text("You: {account}", account=self._account(answer))
        its = Text("The algorithm: {account}", account=self._account(Answer(self.taken, counter)))
        return AnswerFeedback(is_right, (yours, its, self.rule))

    def _account(self, answer: Answer) -> Text:
        facts = self.facts(answer.place) if answer.place in self.candidates else self.stray
        words = {"place": place(self.maze, answer.place), "facts": facts}
        if answer.counter is None:
            return Text("{place}, {facts}.", **words)
        return Text("{place}, {facts}, counter {counter}.", **words, counter=signed(answer.counter))


class QuestionMaker(ABC):
    """Follows a recorded run from its first step, and knows when there is something to ask."""

    prompt: Text
    stray: Text  # why a place that is no candidate cannot be the answer

    def __init__(self, run: Run[Any]) -> None:
        self.run, self.maze, self.trace = run, run.maze, run.trace

    @abstractmethod
    def note(self, event: int, tile: int, value: int) -> None:
        """Take in the next step."""

    @abstractmethod
    def ask(self, position: int) -> QuizQuestion | None:
        """Make the question after `position` noted steps. None if no answer could be wrong."""

    def question(
        self, ranks: dict[int, int], position: int, step: int, clue: Clue, facts: Facts, rule: Text
    ) -> QuizQuestion:
        """Ask at `position` for the place that step `step` takes. The lowest ranks are right."""
        lowest = min(ranks.values())
        return QuizQuestion(
            maze=self.maze,
            position=position,
            answered_at=step + 1,
            prompt=self.prompt,
            candidates=ranks,
            right=frozenset(tile for tile, rank in ranks.items() if rank == lowest),
            taken=self.trace[step].tile,
            clue=clue,
            facts=facts,
            stray=self.stray,
            rule=rule,
        )

    def first_not_among(self, events: Collection[int], position: int) -> int | None:
        """Find the number of the first step, from `position` on, that is none of these events."""
        recorded = self.trace.events
        later = range(position, len(self.trace))
        return next((each for each in later if recorded[each] not in events), None)
