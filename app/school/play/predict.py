"""Predict: the Watch page asks what the algorithm does next, and marks the answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QSpacerItem, QWidget

from app.canvas import overlays
from app.canvas.legend import LegendKey
from app.canvas.picture import Style
from app.canvas.projection import Projection
from app.pages.inspector.panel import ROW, Panel
from app.pages.watch.page import WatchPage
from app.pages.watch.run_controller import RunController
from app.widgets.banner import ButtonAction
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, button, column, icon_button, label, resized, row
from app.widgets.forms import spin_box
from app.widgets.translation import number, tr
from app.widgets.worker import Worker
from core.catalogue import SOLVERS
from core.maze import place
from core.replay.playhead import BEGINNING
from core.school.practice.questions import Answer, AnswerFeedback, QuizQuestion
from core.school.practice.quiz import Quiz, why_no_questions
from core.text import Text

LARGEST_COUNTER = 999_999
USUAL_LINES = 11
_KEYS = (
    LegendKey(Text("its choice"), "start", "ring"),
    LegendKey(Text("yours, if another"), "lit", "ring"),
)
PER_ROW, TALL_ROW = 3, 2.3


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


class Predict(QWidget):
    def __init__(self, parent: QWidget, watch: WatchPage, close: Callable[[], object]) -> None:
        super().__init__(parent)
        self.hide()
        self._watch, self.controller = watch, QuizController(self, watch.runs)
        self._asked: QuizQuestion | None = None
        self._move: int | None = None  # chosen for Pledge, while the counter is being set
        self.headline, self.score = label(wrap=True), label(style="muted")
        self.detail, self.candidates = label(wrap=True), AnswerBoxes()
        self.counter_name = label(Text("Counter"))
        tip = Text("What the counter will be after that move")
        self.counter = spin_box(tip, -LARGEST_COUNTER, LARGEST_COUNTER, 0)
        self.button = button(Text("Check"), Text("Give this answer"), self._press, primary=True)
        close_button = icon_button("close", Text("Stop predicting"), close, size=14)
        parts = column(
            row(label(Text("PREDICT"), "heading"), STRETCH, self.score, close_button),
            *(self.headline, self.candidates, self.detail, STRETCH),
            row(self.counter_name, self.counter, STRETCH, self.button),
        )
        layout, self._strut = row(parts, margin=(12, 6, 12, 2), spacing=0), QSpacerItem(0, 0)
        layout.addItem(self._strut)
        self.setLayout(layout)
        self.controller.changed.connect(self.refresh_look)
        self.candidates.tile_hovered.connect(watch.view.point_at)
        self.candidates.chosen.connect(self._choose)

    def set_on(self, is_on: bool) -> None:
        watch, playhead = self._watch, self._watch.runs.playhead
        if is_on:
            watch.ask_question(self, self._choose)
            if not playhead or (playhead.is_carving and playhead.at_end):
                watch.solve(at=BEGINNING)
        else:
            watch.end_question()
        self.controller.set_on(is_on)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.button.click()
        else:
            event.ignore()

    def _choose(self, tile: int) -> None:
        controller = self.controller
        if controller.answered:
            controller.go_on()
        elif controller.question and controller.question.counters:
            self._move = tile
            self.refresh_look()
            self.counter.setFocus()
            self.counter.selectAll()
        elif controller.question:
            controller.answer(Answer(tile))
            self.button.setFocus()

    def _check(self, move: int) -> None:
        self.counter.interpretText()
        self.controller.answer(Answer(move, self.counter.value()))
        self.button.setFocus()

    def _press(self) -> None:
        if offer := self._state()[2]:
            offer.command()

    # Showing

    def _state(self) -> tuple[Text, list[Text], ButtonAction | None]:
        controller, playhead = self.controller, self._watch.runs.playhead
        go_on = controller.go_on
        onwards = ButtonAction(Text("Next Question"), Text("Skip to the next choice"), go_on)
        if playhead is None:
            solve = partial(self._watch.solve, at=BEGINNING)
            offer = ButtonAction(Text("Solve"), Text("Solve the maze"), solve)
            return Text("Choose a solver, and guess each of its choices."), [], offer
        if why_not := why_no_questions(playhead.run):
            solve = partial(self._watch.solve, SOLVERS.choose("astar"), at=BEGINNING)
            offer = ButtonAction(Text("Predict A*"), Text("Solve the maze with A*"), solve)
            return Text("Nothing to predict here."), [why_not], offer
        if controller.answered:
            answer, marking = controller.answered
            is_tie = controller.question and answer.place != controller.question.taken
            right = Text("Right: that one ties.") if is_tie else Text("Right.")
            return right if marking.is_right else Text("Not quite."), [*marking.lines], onwards
        if question := controller.question:
            if question.counters is None:
                unlisted = len(question.candidates) - len(question.listed)
                more = Text("… and {count} more on the maze.", count=number(unlisted))
                return question.prompt, [more] if unlisted else [], None
            if self._move is None:
                return question.prompt, [Text("Click the place, then set the counter.")], None
            check = partial(self._check, self._move)
            return question.prompt, [], ButtonAction(Text("Check"), Text("Give this answer"), check)
        if not controller.has_more:
            again = ButtonAction(Text("Start Again"), Text("Go back to the first question"), go_on)
            why = Text("Steps with only one way, or where all the places tie, are skipped.")
            return Text("No choice is left in this run."), [why], again
        if controller.clock.is_playing:
            return Text("Pause for a question."), [], onwards
        if controller.worker.busy or not controller.clock.is_final:
            return Text("Looking for the next choice…"), [], None
        return Text("This step offers no choice."), [], onwards

    def refresh_look(self) -> None:
        controller, question = self.controller, self.controller.question
        if question is not self._asked:
            self._asked, self._move = question, None
            if question and question.counters:
                self.counter.setValue(question.counters[0])
        headline, lines, offer = self._state()
        self.headline.setFont(resized(self.font(), 1.1, bold=True))
        self.headline.setText(tr(headline))
        self.detail.setText("\n".join(map(tr, lines)))
        self.detail.setVisible(bool(lines))
        right, asked = map(number, controller.quiz.score if controller.quiz else (0, 0))
        self.score.setText(tr("Score: {right} of {asked}", right=right, asked=asked))
        is_asking = question is not None and not controller.answered
        self.candidates.setVisible(is_asking)
        if question and is_asking:
            self.candidates.show_question(question, self._move)
        for part in self.counter_name, self.counter:
            part.setVisible(bool(question and question.counters and is_asking))
        self.button.setVisible(offer is not None)
        if offer:
            caption(self.button, offer.text, offer.tip)
        # One height for the usual question and answer, so that what is below stays still.
        height = USUAL_LINES * self.fontMetrics().height()
        self._strut.changeSize(0, height, QSizePolicy.Policy.Fixed)
        keys = _KEYS if controller.answered else ()
        self._watch.show_overlay("predict", self._draw if controller.is_on else None, keys)

    def _draw(self, painter: QPainter, view: Projection, style: Style) -> None:
        question, palette = self.controller.question, style.palette
        if question and self.controller.answered:
            answer, _ = self.controller.answered
            overlays.ring(painter, view, question.taken, palette.start, size=1.3)
            if answer.place != question.taken:
                overlays.ring(painter, view, answer.place, palette.lit, size=1.3)
        elif question and self._move is not None:
            overlays.ring(painter, view, self._move, palette.line)


class AnswerBoxes(Panel):
    """A few of the places that a question could mean, as boxes to click."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(Text("Some of the places that it could take. Click here or on the maze."))
        self._labels: dict[int, tuple[str, Text | str]] = {}
        self._chosen_tile: int | None = None
        self._row, self._per_row = ROW, PER_ROW

    def show_question(self, question: QuizQuestion, chosen_tile: int | None) -> None:
        self._labels = {
            each: (place(question.maze, each), question.clue(each)) for each in question.listed
        }
        self._chosen_tile = chosen_tile
        self._row = TALL_ROW if any(clue for _, clue in self._labels.values()) else ROW
        # A lone box is not worth a second row, which would push the compass out of sight.
        self._per_row = PER_ROW + (len(self._labels) == PER_ROW + 1)
        self.setFixedHeight(round(-(-len(self._labels) // self._per_row) * self._row * self.line))
        self.update()

    def draw(self, painter: QPainter) -> None:
        for rank, (tile, (name, clue)) in enumerate(self._labels.items()):
            box = self.cell(rank, self._per_row, 0, self._row)
            tint = self.colours.line if tile == self._chosen_tile else None
            note = tr(clue) if clue else ""
            self.draw_box(painter, box, name, tile, strong=bool(tint), tint=tint, footnote=note)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (tile := self.tile_at(event.position())) is not None:
            self.chosen.emit(tile)
