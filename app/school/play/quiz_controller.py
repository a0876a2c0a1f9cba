"""Keeps a quiz in step with the Watch page's run. It holds no widgets."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from app.pages.watch.run_controller import RunController
from app.widgets.worker import Worker
from core.school.practice.questions import Answer, AnswerFeedback, QuizQuestion
from core.school.practice.quiz import Quiz, why_no_questions


class QuizController(QObject):
    """Finds the questions. A pause skips to the next one; a step or a scrub stays where it is."""

    changed = Signal()

    def __init__(self, parent: QObject, runs: RunController) -> None:
        super().__init__(parent)
        self.runs, self.clock, self.worker = runs, runs.clock, Worker(self)
        self.is_on = False
        self.quiz: Quiz | None = None
        self.question: QuizQuestion | None = None
        self.answered: tuple[Answer, AnswerFeedback] | None = None
        self.has_more = True  # questions, from where the run stands
        self._was_playing = False
        runs.changed.connect(self._run_changed)
        runs.recorded.connect(self._run_recorded)
        self.clock.moved.connect(self._clock_moved)
        self.clock.changed.connect(self._clock_changed)

    def set_on(self, is_on: bool) -> None:
        self.is_on = is_on
        self._drop_question()
        self._run_changed()
        if self.quiz and is_on:
            self.has_more = not self.clock.at_end
            self.go_on()

    def go_on(self) -> None:
        """Go to the next question or, with none left, start again from the beginning."""
        if self.quiz and not self.has_more:
            self.quiz = Quiz(self.quiz.run)
            self.clock.seek(0)
        self.clock.pause()
        self._look_ahead(may_skip=True)

    def answer(self, answer: Answer) -> None:
        if self.quiz and self.question and not self.answered:
            self.answered = answer, self.quiz.mark(self.question, answer)
            self.clock.seek(self.question.answered_at)
            self.changed.emit()

    def _run_changed(self) -> None:
        run = self.runs.playhead.run if self.runs.playhead else None
        if not (self.quiz and self.quiz.run is run):
            self.quiz = None
            self._drop_question()
            if self.is_on and run and not why_no_questions(run):
                self.quiz = Quiz(run)
                if self.clock.is_playing:
                    self.clock.pause()
                self._look_ahead(may_skip=True)
        self.changed.emit()

    def _run_recorded(self) -> None:
        if self.quiz and not self.clock.is_playing:
            self._look_ahead(may_skip=True)

    def _clock_moved(self) -> None:
        question = self.question
        expected = question and (question.answered_at if self.answered else question.position)
        if self.clock.position != expected and not self.clock.is_playing:
            self._look_ahead(may_skip=False)

    def _clock_changed(self) -> None:
        was_playing, self._was_playing = self._was_playing, self.clock.is_playing
        if was_playing != self.clock.is_playing:
            self._look_ahead(may_skip=True)

    def _drop_question(self) -> None:
        self.worker.cancel()
        self.question = self.answered = None
        self.has_more = True

    def _look_ahead(self, *, may_skip: bool) -> None:
        if not self.is_on:
            return
        self._drop_question()
        if self.quiz and self.clock.is_final and not self.clock.is_playing:
            self.has_more = not self.clock.at_end
            if self.has_more:
                search = self.quiz.next_question(self.clock.position)
                self.worker.start(search, partial(self._found, may_skip))
        self.changed.emit()

    def _found(self, may_skip: bool, question: QuizQuestion | None) -> None:
        self.has_more = question is not None
        if question and (may_skip or question.position == self.clock.position):
            self.question = question
            self.clock.seek(question.position)
        self.changed.emit()
