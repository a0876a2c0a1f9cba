"""Predict: the questions that a run offers, and the score of the answers."""

from typing import Any

from core.algorithms import Algorithm
from core.catalogue import GENERATORS, SOLVERS
from core.replay.run import Run
from core.school.practice.history_questions import HistoryQuestions
from core.school.practice.questions import Answer, AnswerFeedback, QuestionMaker, QuizQuestion
from core.school.practice.search_questions import (
    BidirectionalQuestions,
    HeapQuestions,
    QueueQuestions,
    StackQuestions,
)
from core.school.practice.walker_questions import ChalkQuestions, FollowerQuestions, PledgeQuestions
from core.text import Text
from core.work import Job

_STEPS_AT_ONCE = 512


_QUESTION_MAKERS: dict[Algorithm, type[QuestionMaker]] = {
    SOLVERS["astar"]: HeapQuestions,
    SOLVERS["course-astar"]: HeapQuestions,
    SOLVERS["dijkstra"]: HeapQuestions,
    SOLVERS["greedy"]: HeapQuestions,
    SOLVERS["jps"]: HeapQuestions,
    SOLVERS["theta"]: HeapQuestions,
    SOLVERS["breadth-first"]: QueueQuestions,
    SOLVERS["flood-fill"]: QueueQuestions,
    SOLVERS["bidirectional"]: BidirectionalQuestions,
    SOLVERS["depth-first"]: StackQuestions,
    SOLVERS["wall-follower"]: FollowerQuestions,
    SOLVERS["pledge"]: PledgeQuestions,
    SOLVERS["tremaux"]: ChalkQuestions,
    GENERATORS["exploration"]: HistoryQuestions,
}
_NOTHING_TO_ASK = {
    SOLVERS["dstar-lite"]: Text("Its plan is drawn on the maze, so there is no move to guess."),
    SOLVERS["random-mouse"]: Text("It chooses at random, so no guess is better than another."),
    SOLVERS["dead-end-fill"]: Text(
        "It may fill the dead ends in any order, so it has no choice to make."
    ),
}


def why_no_questions(run: Run[Any]) -> Text | None:
    algorithm = run.choice.algorithm
    if algorithm in _QUESTION_MAKERS:
        return None
    if run.is_carving:
        return Text("Of the generators, only Exploration picks from a history by a rule.")
    unknown = Text("Its rule is not known here, so a tie could not be told from a mistake.")
    return _NOTHING_TO_ASK.get(algorithm, unknown)


class Quiz:
    """The questions on a recorded run, and the score. Only the first answer to each counts."""

    def __init__(self, run: Run[Any]) -> None:
        self.run = run
        self._results: dict[int, bool] = {}
        self._maker: QuestionMaker | None = None
        self._noted = 0

    @property
    def score(self) -> tuple[int, int]:
        """How many answers were right, and how many were given."""
        return sum(self._results.values()), len(self._results)

    def mark(self, question: QuizQuestion, answer: Answer) -> AnswerFeedback:
        marking = question.mark(answer)
        self._results.setdefault(question.position, marking.is_right)
        return marking

    def next_question(self, position: int) -> Job[QuizQuestion | None]:
        """Find the first question from this position on. Going forwards reads no step twice."""
        if self._maker is None or self._noted > position:
            self._maker, self._noted = _QUESTION_MAKERS[self.run.choice.algorithm](self.run), 0
        maker, trace = self._maker, self.run.trace
        while self._noted < len(trace):
            some = slice(self._noted, self._noted + _STEPS_AT_ONCE)
            columns = (each[some].tolist() for each in (trace.events, trace.tiles, trace.values))
            for step in zip(*columns, strict=True):
                if self._noted >= position and (question := maker.ask(self._noted)):
                    return question
                maker.note(*step)
                self._noted += 1
            yield self._noted / len(trace)
        return None
