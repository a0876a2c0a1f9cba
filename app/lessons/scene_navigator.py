"""Puts a lesson's scenes on the stage, one at a time, and judges their challenges."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.inspector.heap_playground import HeapPlayground
from app.lessons.lesson_host import LessonHost
from app.lessons.scene_edits import SceneEdits, is_among
from app.widgets.dialogs import attempt, choose
from app.widgets.translation import tr
from app.widgets.worker import Worker
from core.errors import LabyrintheError
from core.lessons import Activity, Bench, Slide
from core.lessons.challenges import ChallengeProgress, standing
from core.scene import Look, Scene
from core.text import Text

# A small maze is judged within this, so that its verdict never blinks.
HURRY_SECONDS = 0.015


class SceneNavigator(QObject):
    judged = Signal(object)  # a Standing, or None

    def __init__(self, window: QWidget, stage: LessonHost) -> None:
        super().__init__(window)
        self._window, self._stage, self._document = window, stage, stage.document
        self.drawings = SceneEdits(window, stage.document)
        self.slide: Slide | None = None
        self.exercise_stem = ""  # a name for the file that answers an exercise
        self.allowed: set[str] = set()  # the programs that the user has agreed to run
        self._bench: HeapPlayground | None = None
        self._referee = Worker(self)
        self._referee.failed.connect(self._say_why_not)
        self._document.edited.connect(self._judge)
        self._document.replaced.connect(self._judge)

    def settle_own_maze(self, slides: tuple[Slide, ...]) -> None:
        """Returns once the open maze can go: it is kept with its scene, saved, or given up."""
        document = self._document
        has_become_a_scene = not (document.origin.path or document.hidden_drawings) and is_among(
            document.maze, slides
        )
        if not (self.drawings.is_on_scene or has_become_a_scene):
            self._stage.settle_drawing()

    def show(self, slide: Slide, title: str) -> None:
        """The open maze must have been settled."""
        self._drop_bench()
        if isinstance(slide.source, Bench):
            self._show_bench(slide, slide.source)
            return
        shown = self.drawings.over(slide)
        scenes = [shown.scene()]
        if shown.programs:  # a refusal, or a file that has gone, must not stop the lesson
            attempt(self._window, lambda: scenes.append(self._with_programs(shown)))
        self.slide = slide
        self.drawings.expect(slide, title)
        self._stage.show_scene(replace(scenes[-1], title=title))
        self._set_exercise(slide)
        if slide.activity not in (Activity.NONE, Activity.EXERCISE):
            self._stage.invite("draw" if slide.activity.is_challenge else slide.activity.value)
        self._judge()

    def adopt(self, slide: Slide | None) -> None:
        """What is on screen stays, as the user's own."""
        if slide is None:
            self._drop_bench()
        self._set_exercise(None)
        self.slide = slide
        self.drawings.expect(None)
        self._judge()

    def forget(self) -> None:
        """The lesson is over."""
        self.adopt(None)
        self._stage.invite("none")
        self.drawings.kept.clear()
        self.allowed.clear()

    def is_showing(self, slide: Slide) -> bool:
        """Whatever its words."""
        shown = self.slide
        return (
            shown is not None
            and shown.key is slide.key
            and replace(shown, title=slide.title, note=slide.note) == slide
        )

    def captured(self, slide: Slide) -> Slide:
        """That slide's words over what is on screen."""
        if self._bench and self._bench.isVisible():
            bench = Bench(self._bench.values, self._bench.number.value())
            return Slide(bench, title=slide.title, note=slide.note, key=slide.key)
        activity = Activity(self._stage.activity())
        is_walking = activity is Activity.PLAY  # the Watch page's run is then out of sight
        captured = slide.showing(self.bare_maze if is_walking else self._stage.scene())
        self.allowed.update(captured.programs)  # they are running already
        if activity is Activity.NONE or captured.lack(activity):
            return captured
        return replace(captured, activity=activity, exercise=None)

    @property
    def bare_maze(self) -> Scene:
        return Scene(self._document.maze, look=Look(self._document.block_walls))

    def _with_programs(self, slide: Slide) -> Scene:
        if unknown := [each for each in slide.programs if each not in self.allowed]:
            question = tr(
                "This scene runs a program that is not part of Labyrinthe:\n\n{programs}\n\n"
                "It can do all that you can do on this computer. Run it only if you trust it.",
                programs="\n".join(unknown),
            )
            choose(self._window, question, Text("Run It"), default=None, otherwise=Text("Skip It"))
            self.allowed.update(unknown)
        return slide.scene(with_programs=True)

    def _show_bench(self, slide: Slide, bench: Bench) -> None:
        self.slide, self._bench = slide, HeapPlayground(bench.values, bench.push)
        self._set_exercise(None)
        self._stage.show_widget(self._bench)
        if bench.then:
            {"push": self._bench.push, "pop": self._bench.pop}[bench.then]()
        self._judge()

    def _set_exercise(self, slide: Slide | None) -> None:
        exercise = slide.exercise if slide else None
        attempt(self._window, partial(self._stage.set_exercise, exercise, self.exercise_stem))

    def _drop_bench(self) -> None:
        if self._bench:
            self._stage.show_widget(None)
            self._bench.deleteLater()
            self._bench = None

    def _judge(self) -> None:
        self._referee.cancel()
        if not (self.slide and self.slide.activity.is_challenge):
            self.judged.emit(None)
        elif self.drawings.is_on_scene:
            self.judged.emit(ChallengeProgress(Text("The referee is looking…")))
            self._referee.start(standing(self.slide, self._document.drawn), self.judged.emit)
            self._referee.hurry(HURRY_SECONDS)
        else:
            self.judged.emit(
                ChallengeProgress(Text("This is not the challenge's maze. Start again."))
            )

    def _say_why_not(self, error: LabyrintheError) -> None:
        self.judged.emit(ChallengeProgress(error.text))
