"""Puts a lesson's scenes on screen, one at a time, and judges their challenges."""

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
from core.lessons import HeapExample, Slide, SlideTask
from core.lessons.challenges import ChallengeProgress, challenge_progress
from core.scene import Look, Scene
from core.text import Text

# A small maze is judged within this, so that its verdict never blinks.
HURRY_SECONDS = 0.015


class SceneNavigator(QObject):
    judged = Signal(object)  # a ChallengeProgress, or None

    def __init__(self, window: QWidget, host: LessonHost) -> None:
        super().__init__(window)
        self._window, self._host, self._document = window, host, host.document
        self.drawings = SceneEdits(window, host.document)
        self.slide: Slide | None = None
        self.exercise_stem = ""  # a name for the file that answers an exercise
        self.allowed: set[str] = set()  # the programs that the user has agreed to run
        self._playground: HeapPlayground | None = None
        self._judge_worker = Worker(self)
        self._judge_worker.failed.connect(self._show_error)
        self._document.edited.connect(self._judge)
        self._document.replaced.connect(self._judge)

    def settle_own_maze(self, slides: tuple[Slide, ...]) -> None:
        """Offer to save the open maze, unless it is kept with a scene."""
        document = self._document
        has_become_a_scene = not (document.origin.path or document.hidden_drawings) and is_among(
            document.maze, slides
        )
        if not (self.drawings.is_on_scene or has_become_a_scene):
            self._host.settle_drawing()

    def show(self, slide: Slide, title: str) -> None:
        """Show a slide and start its task. Call `settle_own_maze` first."""
        self._close_heap()
        if isinstance(slide.source, HeapExample):
            self._show_heap(slide, slide.source)
            return
        shown = self.drawings.over(slide)
        scenes = [shown.scene()]
        if shown.programs:  # a refusal, or a file that has gone, must not stop the lesson
            attempt(self._window, lambda: scenes.append(self._with_programs(shown)))
        self.slide = slide
        self.drawings.expect(slide, title)
        self._host.show_scene(replace(scenes[-1], title=title))
        self._set_exercise(slide)
        if slide.task not in (SlideTask.NONE, SlideTask.EXERCISE):
            self._host.invite("draw" if slide.task.is_challenge else slide.task.value)
        self._judge()

    def adopt(self, slide: Slide | None) -> None:
        """Make this the current slide, and leave what is on screen as the user's own."""
        if slide is None:
            self._close_heap()
        self._set_exercise(None)
        self.slide = slide
        self.drawings.expect(None)
        self._judge()

    def forget(self) -> None:
        """Drop the slide, the drawings and the permissions of a lesson that is closing."""
        self.adopt(None)
        self._host.invite("none")
        self.drawings.kept.clear()
        self.allowed.clear()

    def is_showing(self, slide: Slide) -> bool:
        """Whether this slide is on screen, even if its title or note has changed."""
        if self.slide is None or self.slide.key is not slide.key:
            return False
        return replace(self.slide, title=slide.title, note=slide.note) == slide

    def captured(self, slide: Slide) -> Slide:
        """A slide of what is on screen, with that slide's title and note."""
        if self._playground and self._playground.isVisible():
            heap = HeapExample(self._playground.values, self._playground.number.value())
            return Slide(heap, title=slide.title, note=slide.note, key=slide.key)
        task = SlideTask(self._host.activity())
        is_walking = task is SlideTask.PLAY  # the Watch page's run is then out of sight
        captured = slide.showing(self.bare_maze if is_walking else self._host.scene())
        self.allowed.update(captured.programs)  # they are running already
        if task is SlideTask.NONE or captured.lack(task):
            return captured
        return replace(captured, task=task, exercise=None)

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

    def _show_heap(self, slide: Slide, heap: HeapExample) -> None:
        self.slide, self._playground = slide, HeapPlayground(heap.values, heap.push)
        self._set_exercise(None)
        self._host.show_widget(self._playground)
        if heap.then:
            {"push": self._playground.push, "pop": self._playground.pop}[heap.then]()
        self._judge()

    def _set_exercise(self, slide: Slide | None) -> None:
        exercise = slide.exercise if slide else None
        attempt(self._window, partial(self._host.set_exercise, exercise, self.exercise_stem))

    def _close_heap(self) -> None:
        if self._playground:
            self._host.show_widget(None)
            self._playground.deleteLater()
            self._playground = None

    def _judge(self) -> None:
        self._judge_worker.cancel()
        if not (self.slide and self.slide.task.is_challenge):
            self.judged.emit(None)
        elif self.drawings.is_on_scene:
            self.judged.emit(ChallengeProgress(Text("The referee is looking…")))
            self._judge_worker.start(
                challenge_progress(self.slide, self._document.drawn), self.judged.emit
            )
            self._judge_worker.hurry(HURRY_SECONDS)
        else:
            self.judged.emit(
                ChallengeProgress(Text("This is not the challenge's maze. Start again."))
            )

    def _show_error(self, error: LabyrintheError) -> None:
        self.judged.emit(ChallengeProgress(error.text))
