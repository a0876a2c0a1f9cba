"""Decides what the Watch page shows: the open maze, or a run on it. It holds no widgets."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.pages.editor.document import Document, MazeOrigin
from app.pages.playback.clock import FLICKER_SECONDS, SMALL_MAZE, Clock, Phase
from app.widgets.controls import single_shot
from app.widgets.worker import SMALL_CHUNK, Worker
from core.algorithms import Choice, StateView
from core.errors import LabyrintheError
from core.maze import Maze
from core.replay import Playhead
from core.replay.playhead import END, Moment, solution_steps
from core.runs import Carving, Recipe
from core.scene import Look, Scene, find_solution
from core.solvers.outcome import Outcome, Status
from core.steps import Event
from core.text import Text

FREEING_MILLISECONDS = 50


class RunController(QObject):
    changed = Signal()  # the subject, or the notice
    recorded = Signal()  # the run has been worked out to its end

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self.document = document
        self.clock, self.worker = Clock(self), Worker(self)
        self._solution_finder = Worker(self)
        self._hides_solution = self._has_solution = False
        self.playhead: Playhead | None = None
        self.notice: Text | None = None  # why nothing is running
        self.fault: Text | None = None  # why a user's generator made no maze
        # While this is set, every edit is solved again at once.
        self.live_solver: Choice | None = None
        self._live_moment = END  # where its run is to be shown
        self._after_carving: Callable[[], None] | None = None
        self._sought_tile: int | None = None
        # A large run takes milliseconds to free, so that waits until what follows it is painted.
        self._ended: list[Playhead] = []
        self._freeing = single_shot(self, FREEING_MILLISECONDS, self._ended.clear)
        document.edited.connect(self._maze_edited)
        document.replaced.connect(self._maze_replaced)
        self.clock.moved.connect(self._follow_clock)
        self.worker.progressed.connect(self._extend_clock)
        self.worker.failed.connect(self._fail)

    @property
    def subject(self) -> Playhead | Maze:
        return self.playhead or self.document.drawn

    @property
    def is_carving(self) -> bool:
        """Whether the maze on screen is still being worked out, and so is not yet the document."""
        return self.worker.busy and self.playhead is not None and self.playhead.is_carving

    @property
    def solver(self) -> Choice | None:
        """The solver whose run is on screen, or is about to be."""
        playhead = self.playhead
        return playhead.run.choice if playhead and not playhead.is_carving else self.live_solver

    @property
    def solution(self) -> Outcome | None:
        """The run's path, as soon as it is known, wherever the animation stands."""
        result = self.playhead.trace.result if self.playhead else None
        return result if isinstance(result, Outcome) and result.status is Status.SOLVED else None

    def generate(
        self, recipe: Recipe, *, at: Moment | None = None, origin: MazeOrigin | None = None
    ) -> None:
        """Carve a maze, and play the run or pause it `at` a moment."""
        self.stop()
        if recipe.choice.algorithm.is_program:
            recipe = replace(recipe, choice=_for_watching(recipe.choice))
        (playhead,) = Scene(recipe, look=Look(self.document.block_walls)).start()
        self._begin(playhead, partial(self._adopt, origin, at), at)

    def solve(self, choice: Choice, *, at: Moment | None = None) -> None:
        """Solve the open maze, and play the run or pause it `at` a moment."""
        if self.is_carving:
            self._after_carving = partial(self.solve, choice, at=at)
            self.clock.to_end()
            return
        self._end_run()
        self.document.require(choice.algorithm.reading)
        try:
            (playhead,) = self._scene_of(choice).start()
        except LabyrintheError as error:
            self.live_solver = choice
            self._fail(error)
            return
        self._begin(playhead, partial(self._complete, at), at)

    def solve_at_once(self, choice: Choice) -> None:
        """Show the finished run, without playing it."""
        self._end_run()
        self.document.require(choice.algorithm.reading)
        self._solve_whole(choice)

    def stop(self) -> None:
        """End the run, and show the maze alone."""
        self._end_run()
        self.document.require(None)
        self.changed.emit()

    def run_to(self, tile: int) -> None:
        """Go to the step that first touches a tile, waiting for it if need be."""
        self._sought_tile = None
        if not self.playhead:
            return
        position = self.playhead.replay.first_touch(tile)
        self.clock.pause()
        if position is not None and position <= self.clock.length:
            self.clock.seek(position)
        elif self.clock.is_final:
            self.notice = Text("No recorded step of this run touches that place.")
            self.changed.emit()
        else:
            self._sought_tile = tile

    def go_to_next_surprise(self) -> None:
        if self.playhead:
            self.clock.seek(self.playhead.robot.next_surprise or self.clock.length)

    def hide_solution(self, is_hidden: bool) -> None:
        """End carvings without their red path, for as long as it would give an answer away."""
        self._hides_solution = is_hidden
        if self.playhead and self._has_solution:
            self._finish_clock(self.playhead)

    def _scene_of(self, solver: Choice) -> Scene:
        watched = _for_watching(solver) if solver.algorithm.is_program else solver
        return Scene.counted_as(self.document.drawn, watched)

    def _end_run(self) -> None:
        self.worker.cancel()
        self._solution_finder.cancel()
        self._has_solution = False
        if self.playhead:
            self._ended[:] = [self.playhead]
            self._freeing.start()
        self.playhead = self.notice = self.fault = self.live_solver = None
        self._after_carving = self._sought_tile = None
        self._live_moment = END
        self.clock.reset()

    def _begin(
        self, playhead: Playhead, on_done: Callable[[Playhead], None], at: Moment | None
    ) -> None:
        self._end_run()
        self.playhead = playhead
        self.clock.reset(expected_length=len(playhead.maze.tiles) // 2)
        if at is None:
            self.clock.play()
        elif at == END:
            self.clock.to_end()
        self.worker.start(playhead.record(SMALL_CHUNK), on_done)
        self.changed.emit()

    def _follow_clock(self) -> None:
        if self.playhead:
            self.playhead.seek(self.clock.position)
            self.notice = self._sought_tile = None

    def _extend_clock(self) -> None:
        if self.playhead:
            self.clock.extend(self.playhead.length, is_final=False)
            if self._sought_tile is not None:
                self.run_to(self._sought_tile)

    def _finish_clock(self, playhead: Playhead) -> None:
        length, phases = playhead.length, phases_of(playhead)
        if self._has_solution and not self._hides_solution:
            phases = [Phase(Text("carving"), 0), Phase(Text("path"), length)]
            length += solution_steps(length)
        self.clock.extend(length, is_final=True, phases=phases)

    def _complete(self, at: Moment | None, playhead: Playhead) -> None:
        sought = self._sought_tile
        self._finish_clock(playhead)
        if sought is not None:
            self.run_to(sought)
        elif at and not (self.clock.position or self.clock.is_playing):
            playhead.seek_moment(at)
            self.clock.seek(playhead.position)
        self.recorded.emit()

    def _adopt(self, origin: MazeOrigin | None, at: Moment | None, playhead: Playhead) -> None:
        """Make the finished maze the open one, while its animation plays on."""
        maze = playhead.trace.result
        assert isinstance(maze, Maze)
        assert isinstance(playhead.run, Carving)
        document = self.document
        has_nothing_to_undo = not (document.history.count() or document.is_users_own)
        made = replace(origin or MazeOrigin(), recipe=playhead.run.recipe)
        if has_nothing_to_undo and (origin or document.is_blank):
            document.load(maze, made)
        else:
            document.replace(maze, made)
        # A scene that opens on the finished maze may be about to ask for its path.
        self._has_solution = at != END
        self._complete(at, playhead)
        if self._after_carving:
            self._after_carving()
        elif self._has_solution:
            self._solution_finder.start(find_solution(playhead), self._show_solution)

    def _show_solution(self, _: Outcome) -> None:
        if self.playhead and self.playhead.solution_share():
            self.clock.moved.emit()

    def _fail(self, error: LabyrintheError) -> None:
        playhead = self.playhead
        if playhead and playhead.is_carving and playhead.algorithm.is_program:
            # The maze that was open stays, and the run up to the fault can still be scrubbed.
            self.fault, self._after_carving = error.text, None
            self.clock.extend(playhead.length, is_final=True)
            self.changed.emit()
            return
        solver = self.live_solver
        self._end_run()
        # The edit that supplies what is missing is solved at once.
        self.notice, self.live_solver = error.text, solver
        self.changed.emit()

    def _maze_replaced(self) -> None:
        """End the run, unless it is the one that has just made this maze."""
        made = self.playhead.trace.result if self.playhead else None
        if not (isinstance(made, Maze) and made.tiles is self.document.maze.tiles):
            self.stop()

    def _maze_edited(self) -> None:
        playhead = self.playhead
        solver = playhead.run.choice if playhead and playhead.outcome else self.live_solver
        if playhead and playhead.state_view is StateView.PLAN and playhead.position:
            # The robot stays where it is, and will meet the new wall when it gets there.
            self._solve_whole(playhead.run.choice, playhead.moment)
        elif solver:
            self._solve_whole(solver, self._live_moment)
        else:
            self._end_run()
            self.changed.emit()

    def _solve_whole(self, solver: Choice, at: Moment = END) -> None:
        self._end_run()
        self.live_solver, self._live_moment = solver, at
        # Out of sight and off the window's thread, so that drawing never waits for it.
        scene = replace(self._scene_of(solver), moment=at)
        self.worker.start(scene.reach(SMALL_CHUNK), self._show_whole)
        if len(self.document.maze.tiles) <= SMALL_MAZE:
            self.worker.hurry(FLICKER_SECONDS)
        if not self.playhead:
            self.changed.emit()

    def _show_whole(self, playheads: list[Playhead]) -> None:
        (self.playhead,), self.live_solver = playheads, None
        self.clock.reset()
        self.clock.position = self.playhead.position
        self._complete(None, self.playhead)
        self.changed.emit()


def _for_watching(program: Choice) -> Choice:
    """Return the same program, set to keep its lines, variables and output for the debugger."""
    from core.school.programs import with_debug_log  # a launch runs no program

    return with_debug_log(program)


def phases_of(playhead: Playhead) -> list[Phase]:
    """Split a solver's run into the parts that the timeline names."""
    if playhead.is_carving or playhead.trace.overflowed:
        return []
    total = playhead.trace.total
    path = len(playhead.trace) - total.count_of([Event.PATH])
    removal = path - total.count_of([Event.LOOP, Event.ERASE])
    first = Text("walk") if total.counts[Event.STAND] else Text("search")
    phases = Phase(first, 0), Phase(Text("loop removal"), removal), Phase(Text("path"), path)
    ends = removal, path, len(playhead.trace)
    return [phase for phase, end in zip(phases, ends, strict=True) if phase.start < end]
