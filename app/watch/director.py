"""Decides what the Watch page shows: the open maze, or a run on it. It holds no widgets."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.canvas.picture import Picture, RunPicture
from app.editor.document import Document, Origin
from app.playback.clock import Clock, Phase
from app.widgets.worker import SMALL_CHUNK, Worker
from core.algorithms import Choice
from core.errors import IncompleteMazeError, LabyrintheError
from core.maze import Maze
from core.runs import Carving, Recipe, Solving
from core.solvers.outcome import Outcome, Status
from core.steps import Event
from core.text import Text
from core.work import Job

# After an edit, a small maze's new path is worth a short wait: the picture then never blinks.
SMALL_MAZE, FLICKER_SECONDS = 20_000, 0.04


class Director(QObject):
    changed = Signal()  # the picture, or the notice

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self.document = document
        self.clock, self.worker = Clock(self), Worker(self)
        self.run: RunPicture | None = None
        self.notice: Text | None = None  # why nothing is running
        # While this is set, every edit is solved again at once.
        self.live_solver: Choice | None = None
        self._after_carving: Callable[[], None] | None = None
        self._sought_tile: int | None = None
        self._is_adopting = False
        document.edited.connect(self._maze_edited)
        document.replaced.connect(self._maze_replaced)
        self.clock.moved.connect(self._follow_clock)
        self.worker.progressed.connect(self._extend_clock)
        self.worker.failed.connect(self._fail)

    @property
    def picture(self) -> Picture:
        return self.run or self.document.picture

    @property
    def is_carving(self) -> bool:
        """Whether the maze on screen is still being worked out, and so is not yet the document."""
        return self.worker.busy and self.picture.is_carving

    @property
    def solution(self) -> Outcome | None:
        """The run's path, as soon as it is known, wherever the animation stands."""
        result = self.run.trace.result if self.run else None
        return result if isinstance(result, Outcome) and result.status is Status.SOLVED else None

    def generate(self, recipe: Recipe, *, play: bool = True, is_welcome: bool = False) -> None:
        """The maze that welcomes the user is not their work: it is not asked about on leaving."""
        self._begin(
            RunPicture.of_carving(Carving(recipe)), partial(self._adopt, is_welcome), play=play
        )
        if not play:
            self.clock.to_end()

    def solve(self, choice: Choice, *, play: bool = True) -> None:
        if self.is_carving:
            self._after_carving = partial(self.solve, choice, play=play)
            self.clock.to_end()
            return
        try:
            run = Solving(self.document.maze, choice)
        except IncompleteMazeError as error:
            self.live_solver = choice
            self._fail(error)
            return
        self._begin(RunPicture(run, self.document.picture.cellular), self._complete, play=play)

    def stop(self) -> None:
        """End the run, and show the maze alone."""
        self._end_run()
        self.changed.emit()

    def _end_run(self) -> None:
        self.worker.cancel()
        self.run = self.notice = self.live_solver = self._after_carving = self._sought_tile = None
        self.clock.reset()

    def run_to(self, tile: int) -> None:
        """Go to the step that first touches a tile, waiting for it if need be."""
        self._sought_tile = None
        if not self.run:
            return
        position = self.run.replay.first_touch(tile)
        self.clock.pause()
        if position is not None and position <= self.clock.length:
            self.clock.seek(position)
        elif self.clock.is_final:
            self.notice = Text("No recorded step of this run touches that tile.")
            self.changed.emit()
        else:
            self._sought_tile = tile

    def _begin(
        self, picture: RunPicture, on_done: Callable[[RunPicture], None], *, play: bool = True
    ) -> None:
        self._end_run()
        self.run = picture
        self.clock.reset(expected_length=len(picture.maze.tiles) // 2)
        if play:
            self.clock.play()
        self.worker.start(picture.record(SMALL_CHUNK), on_done)
        self.changed.emit()

    def _follow_clock(self) -> None:
        if self.run:
            self.run.seek(self.clock.position)
            self.notice = self._sought_tile = None

    def _extend_clock(self) -> None:
        if self.run:
            self.clock.extend(len(self.run.replay), is_final=False)
            if self._sought_tile is not None:
                self.run_to(self._sought_tile)

    def _complete(self, picture: RunPicture) -> None:
        sought = self._sought_tile
        self.clock.extend(len(picture.replay), is_final=True, phases=_phases(picture))
        if sought is not None:
            self.run_to(sought)

    def _adopt(self, is_welcome: bool, picture: RunPicture) -> None:
        """The finished maze becomes the document, while its animation plays on."""
        maze = picture.trace.result
        assert isinstance(maze, Maze)
        self._is_adopting = True
        try:
            if is_welcome:
                self.document.load(Picture(maze, picture.cellular), Origin())
            else:
                self.document.replace(Picture(maze, picture.cellular))
        finally:
            self._is_adopting = False
        self._complete(picture)
        if self._after_carving:
            self._after_carving()

    def _fail(self, error: LabyrintheError) -> None:
        solver = self.live_solver
        self._end_run()
        # The edit that supplies what is missing is solved at once.
        self.notice, self.live_solver = error.text, solver
        self.changed.emit()

    def _maze_replaced(self) -> None:
        if not self._is_adopting:
            self.stop()

    def _maze_edited(self) -> None:
        solver = self.run.run.choice if self.run and self.run.outcome else self.live_solver
        self._end_run()
        if solver:
            self.live_solver, plain = solver, self.document.picture
            self.worker.start(_solve_whole(plain.maze, solver, plain.cellular), self._show_whole)
            if len(plain.maze.tiles) <= SMALL_MAZE:
                self.worker.hurry(FLICKER_SECONDS)
        if not self.run:
            self.changed.emit()

    def _show_whole(self, picture: RunPicture) -> None:
        self.run, self.live_solver = picture, None
        self.clock.reset()
        self.clock.position = picture.position
        self._complete(picture)
        self.changed.emit()


def _solve_whole(maze: Maze, solver: Choice, cellular: bool) -> Job[RunPicture]:
    """Out of sight and off the window's thread, so that drawing never waits for it."""
    picture = yield from RunPicture(Solving(maze, solver), cellular).record(SMALL_CHUNK)
    picture.seek(len(picture.replay))
    return picture


def _phases(picture: RunPicture) -> list[Phase]:
    if picture.is_carving or picture.trace.overflowed:
        return []
    total = picture.trace.total
    path = len(picture.trace) - total.count_of([Event.PATH])
    removal = path - total.count_of([Event.LOOP, Event.ERASE])
    first = Text("walk") if total.counts[Event.STAND] else Text("search")
    phases = Phase(first, 0), Phase(Text("loop removal"), removal), Phase(Text("path"), path)
    ends = removal, path, len(picture.trace)
    return [phase for phase, end in zip(phases, ends, strict=True) if phase.start < end]
