"""The canvas of the Play page: the walker, their trail and the fog, and a camera that follows."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from app.canvas import overlays
from app.canvas.current_step import draw_counter
from app.canvas.glyphs import draw_arrow, round_pen
from app.canvas.picture import Style
from app.canvas.projection import Projection
from app.canvas.view import MazeView
from app.school.play.walk_controller import WalkController
from app.widgets.palette import LIGHT
from core.maze import Maze
from core.replay import Playhead
from core.shapes import Need
from core.structures.arrays import Indices

# In pixels for each place: a maze that would be smaller than the first is seen from closer.
TOO_SMALL, COMFORTABLE = 9, 28
MARGIN = 0.2  # the share of the view, on each side, that the walker is kept out of
_ARROWS = {0: "↑", 90: "→", 180: "↓", 270: "←"}


class WalkView(MazeView):
    def __init__(self, controller: WalkController) -> None:
        super().__init__()
        self._controller, self._counts = controller, False
        self._subject: Maze | Playhead | None = None
        self.overlays.append(self._draw)

    @property
    def better_path(self) -> Indices | None:
        """The cheapest path, once the replay is over and if the user's own costs more."""
        playhead, best = self._controller.playhead, self._controller.best
        is_beaten = playhead and playhead.outcome and best and playhead.outcome.cost != best.cost
        return best.path if best and is_beaten else None

    def show_walk(self, *, in_fog: bool, counts: bool) -> None:
        controller = self._controller
        self._counts = counts and Need.STRAIGHT_AHEAD in controller.maze.shape.offers
        walking = None if controller.playhead else controller.player
        if (subject := controller.playhead or controller.maze) is not self._subject:
            self._subject = subject
            self.show_subject(subject)
        self.show_only(walking.seen if walking and in_fog else None)
        self.set_tracing(walking is not None)

    def find_walker(self) -> None:
        self.fit()
        if (room := self.projection.room / self.devicePixelRatioF()) < TOO_SMALL:
            self.zoom_by(COMFORTABLE / room)
            self.follow_walker()

    def follow_walker(self) -> None:
        if self.camera and self._controller.player and not self._controller.playhead:
            centre = self.projection.centre(self._controller.player.walker.tile)
            point = centre * (1 / self.devicePixelRatioF())
            width, height = self.viewport().width(), self.viewport().height()
            x = min(max(point.x(), MARGIN * width), (1 - MARGIN) * width)
            y = min(max(point.y(), MARGIN * height), (1 - MARGIN) * height)
            if QPointF(x, y) != point:
                self.pan_by(QPointF(x, y) - point)

    def _draw(self, painter: QPainter, view: Projection, style: Style) -> None:
        player, palette = self._controller.player, style.palette
        if (better := self.better_path) is not None:
            overlays.cheapest_path(better)(painter, view, style)
        if not player or self._controller.playhead:
            return
        if len(walk := np.array(player.walker.walk)) > 1:
            overlays.line(painter, view, walk, palette.line)
        if player.fork:
            painter.setPen(round_pen(palette.open, 0.7 * view.room))
            painter.drawPoints([view.centre(each) for each in player.fork.values()])
            signs = {tile: _ARROWS[arrow] for arrow, tile in player.fork.items()}
            overlays.write(painter, view, signs, LIGHT.text)
        centre, radius = view.centre(player.walker.tile), max(7.0, view.room * 0.42)
        draw_arrow(painter, centre, radius, player.bearing / 90, palette)
        if self._counts:
            draw_counter(painter, view, centre, player.walker.counter, style)
