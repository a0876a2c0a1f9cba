"""A walk through the open maze and, from its exit on, the replay. It holds no widgets."""

from PySide6.QtCore import QObject, Signal

from app.pages.playback.clock import Clock
from app.pages.watch.run_controller import phases_of
from app.widgets.controls import single_shot
from app.widgets.worker import SMALL_CHUNK, Worker
from core.errors import IncompleteMazeError
from core.maze import Maze
from core.referee import best_for
from core.replay import Playhead
from core.scene import Scene
from core.school.practice.own_walk import OwnWalk
from core.school.practice.player import Player
from core.shapes import MoveRule
from core.solvers.outcome import Outcome
from core.text import Text

# At the exit the arrows become the replay's keys, so it waits until they are let go.
REST_MILLISECONDS = 400


class WalkController(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, maze: Maze) -> None:
        super().__init__(parent)
        self.clock, self.worker, self._recorder = Clock(self), Worker(self), Worker(self)
        self._rest = single_shot(self, REST_MILLISECONDS, self._finish)
        self.clock.moved.connect(self._follow_clock)
        self.maze = maze
        self.best: Outcome | None = None
        self.restart(maze)

    def restart(self, maze: Maze) -> None:
        self._rest.stop()
        self._recorder.cancel()
        self.player: Player | None = None
        self.walk: OwnWalk | None = None
        self.playhead: Playhead | None = None
        self.lack: Text | None = None  # why there is no walking here
        self.clock.reset()
        if maze is not self.maze:
            self.worker.cancel()
            self.maze, self.best = maze, None
        try:
            self.player = Player(maze)
        except IncompleteMazeError as error:
            self.lack = error.text
        if self.player and not (self.best or self.worker.busy):
            # A person walks in four directions, so the best path to compare with does too.
            self.worker.start(best_for(maze.with_rule(MoveRule.FOUR)), self._keep_best)
        self.changed.emit()

    def steer(self, arrow: int) -> None:
        if self.player and not self.walk:
            self.player.steer(arrow)
            self._moved(self.player)

    def head_for(self, tile: int, *, in_fog: bool) -> None:
        if self.player and not self.walk:
            self.player.head_for(tile, in_fog=in_fog)
            self._moved(self.player)

    def replay(self) -> None:
        self.clock.seek(0)
        self.clock.play()

    def _moved(self, player: Player) -> None:
        if player.walker.at_exit:
            self._rest.start()
        self.changed.emit()

    def _keep_best(self, best: Outcome) -> None:
        self.best = best
        self.changed.emit()

    def _finish(self) -> None:
        assert self.player is not None
        self.walk = OwnWalk(self.maze, tuple(self.player.walker.walk))
        (playhead,) = Scene.counted_as(self.maze, self.walk.choice).start()
        self._recorder.start(playhead.record(SMALL_CHUNK), self._remove_loops)

    def _remove_loops(self, playhead: Playhead) -> None:
        self.playhead, phases = playhead, phases_of(playhead)
        self.clock.extend(playhead.length, is_final=True, phases=phases)
        self.clock.seek(phases[1].start)
        self.clock.play()
        self.changed.emit()

    def _follow_clock(self) -> None:
        if self.playhead:
            self.playhead.seek(self.clock.position)
