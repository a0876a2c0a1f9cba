"""The Play page: walk the open maze yourself."""

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from app.canvas.legend import CHEAPEST, Legend, LegendKey
from app.canvas.view import MazeView
from app.pages.editor.document import Document
from app.pages.inspector.dial_panel import DialPanel
from app.pages.inspector.inspector import Inspector
from app.pages.page import MazePage
from app.pages.playback.playback_bar import PlaybackBar
from app.pages.watch.banner_text import BannerText
from app.school.play.walk_controller import WalkController
from app.school.play.walk_view import WalkView
from app.widgets import theme
from app.widgets.banner import Banner
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, boxed, button, column, filling, label, row, scrolling
from app.widgets.translation import number, tr
from core.maze import EXIT
from core.narration.verdict import COUNTED_IN
from core.shapes import Need
from core.text import Text

WALKING_WIDTH, REPLAYING_WIDTH = 15, 20  # of the side, in lines of text
_ARROWS = {Qt.Key.Key_Up: 0, Qt.Key.Key_Right: 90, Qt.Key.Key_Down: 180, Qt.Key.Key_Left: 270}


class PlayPage(MazePage):
    race_wanted = Signal(object)  # the Choice that replays the walk

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self.controller = document, WalkController(self, document.drawn)
        self.clock, self.workers = self.controller.clock, [self.controller.worker]
        self.banner, self.legend = Banner(detail_lines=1), Legend(rows=1)
        self.view = WalkView(self.controller)
        self.fog = self._switch(
            Text("Only what I have seen"), Text("Hide the maze, but for the corridors looked down")
        )
        self.compass = self._switch(
            Text("Pledge's compass and counter"), Text("Show your heading, and count your turns")
        )
        self.dial, self.advice = DialPanel(), label(style="muted", wrap=True)
        self.scoreboard, self.inspector = Scoreboard(self.controller), Inspector(self.clock)
        self.again = button(Text("Start Again"), Text("Go back to the start"), self.restart)
        self.replay = button(Text("Replay"), Text("Watch your walk again"), self.controller.replay)
        tip = Text("Race your walk against some solvers, in Compare")
        self.race = button(Text("Race"), tip, self._race, primary=True)
        self.playback_bar = PlaybackBar(self.clock)
        self._is_replaying = False
        self._lay_out()

        self.controller.changed.connect(self.refresh_look)
        self.clock.moved.connect(self.view.redraw)
        self.clock.eased.connect(self.view.ease)
        self.clock.moved.connect(self._show_step)
        self.inspector.tile_hovered.connect(self.view.point_at)
        for signal in self.view.clicked, self.view.dragged_over:
            signal.connect(self._head_for)
        for change in document.edited, document.replaced:
            change.connect(self._follow_document)
        self._needs_finding = True
        self.refresh_look()
        self._fit_side()

    def _switch(self, text: Text, tip: Text) -> QCheckBox:
        box = caption(QCheckBox(), text, tip)
        box.toggled.connect(self._switched)
        return box

    def _lay_out(self) -> None:
        self._options = boxed(column(self.fog, self.compass, self.dial, self.advice, spacing=10))
        buttons = row(self.again, self.replay, self.race, STRETCH)
        self._top = column(self._options, self.scoreboard, buttons, margin=12, spacing=12)
        side = column(self._top, self.inspector, STRETCH, spacing=0)
        side.setStretch(1, 1000)
        side.setStretch(2, 1)  # for when the inspector is hidden
        self._side = scrolling(boxed(side))
        centre = column(self.banner, self.view, self.legend, spacing=0)
        parts = boxed(row(centre, self._side, spacing=0))
        self.setLayout(column(filling(parts, 240), self.playback_bar, spacing=0))

    @property
    def views(self) -> list[MazeView]:
        return [self.view]

    def stop(self) -> None:
        self.clock.pause()  # a walk is the user's own work, so it stays

    def set_presenting(self, is_presenting: bool) -> None:
        self.inspector.set_presenting(is_presenting)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_document()
        if self._needs_finding:
            self._needs_finding = False
            QTimer.singleShot(0, self, self.view.find_walker)  # once the view has its size

    # Walking

    def restart(self) -> None:
        self.controller.restart(self._document.drawn)
        self.view.find_walker()
        self.view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (arrow := _ARROWS.get(Qt.Key(event.key()))) is None:
            event.ignore()
            return
        self.controller.steer(arrow)
        self.view.follow_walker()

    def _head_for(self, tile: int) -> None:
        self.controller.head_for(tile, in_fog=self.fog.isChecked())
        self.view.follow_walker()

    def _follow_document(self) -> None:
        """Restart on a changed maze. A hidden page waits, since the change may yet be undone."""
        if self.isVisible() and self._document.drawn != self.controller.maze:
            self.restart()

    def _switched(self) -> None:
        self.refresh_look()
        self.view.setFocus()

    def _race(self) -> None:
        if self.controller.walk:
            self.race_wanted.emit(self.controller.walk.choice)

    # Showing

    def refresh_look(self) -> None:
        controller, line = self.controller, self.fontMetrics().height()
        is_replaying = controller.playhead is not None
        self.view.show_walk(in_fog=self.fog.isChecked(), counts=self.compass.isChecked())
        self.banner.say(*report(controller))
        self._options.setVisible(not is_replaying)
        for part in self.scoreboard, self.inspector, self.replay, self.race, self.playback_bar:
            part.setVisible(is_replaying)
        self._show_compass(line)
        self.scoreboard.refresh_look()
        self._show_step()
        QTimer.singleShot(0, self, self._fit_side)  # once its controls have their new words
        if is_replaying != self._is_replaying:
            self._is_replaying = is_replaying
            self.view.fit()
            self.changed.emit()

    def _fit_side(self) -> None:
        lines = REPLAYING_WIDTH if self._is_replaying else WALKING_WIDTH
        needed = self._top.minimumSize().width() + self._side.verticalScrollBar().sizeHint().width()
        self._side.setFixedWidth(max(lines * self.fontMetrics().height(), needed))

    def _show_compass(self, line: int) -> None:
        player, shape = self.controller.player, self.controller.maze.shape
        for part in self.dial, self.advice:
            part.setVisible(self.compass.isChecked() and player is not None)
        if not (player and self.compass.isChecked()):
            return
        self.dial.setFixedHeight(round(self.dial.lines[1] * line))
        self.dial.show_poses(shape, player.came_from, np.array(player.poses))
        if Need.STRAIGHT_AHEAD in shape.offers:
            advice = tr(
                "To walk as Pledge does: at 0, go straight on. At a wall, turn left and keep it "
                "on your right until the counter is 0 again. Turning back counts to the left."
            )
        else:
            advice = tr("There is no counter: only squares and hexagons have a straight ahead.")
        self.advice.setText(advice)

    def _show_step(self) -> None:
        self.inspector.inspect(self.controller.playhead)
        keys = [] if self.controller.playhead else [LegendKey(Text("your walk"), "line", "line")]
        if self.view.better_path is not None:
            keys.append(CHEAPEST)
        self.legend.explain([self.view.picture])
        if self.fog.isChecked() and self.controller.player and not self.controller.playhead:
            known = self.controller.player.kinds_seen | {EXIT}
            self.legend.entries = [each for each in self.legend.entries if each.code in known]
        self.legend.set_keys("play", keys)


def report(controller: WalkController) -> BannerText:
    colours, player, best = theme.current(), controller.player, controller.best
    if player is None:
        advice = tr("Place them on the Watch page, with the Start and Exit tools.")
        return BannerText(tr(controller.lack or ""), advice, colours.open)
    if player.walker.at_exit:
        return _at_the_exit(player.cost, best.cost if best else None)
    moves = len(player.walker.walk) - 1
    headline = tr("Moves: {moves}. Cost: {cost}.", moves=number(moves), cost=number(player.cost))
    if player.fork:
        return BannerText(headline, tr("Several ways go that way: press the arrow shown on yours."))
    if best and best.cost is None:
        return BannerText(headline, tr("No exit can be reached from the start."), colours.open)
    advice = tr("Use the arrow keys, or drag along the corridors.")
    return BannerText(headline if moves else tr("Find your way to the exit"), advice)


def _at_the_exit(cost: float, best: float | None) -> BannerText:
    colours, paid = theme.current(), number(cost)
    if cost == best:
        headline = tr("You are out, at a cost of {cost}: nothing beats that", cost=paid)
        advice = tr("Replay your walk, or race it against the solvers.")
        return BannerText(headline, advice, colours.start)
    known = "…" if best is None else number(best)
    headline = tr("You are out, at a cost of {cost}. The best is {best}", cost=paid, best=known)
    advice = tr("Loop removal cuts out of your walk whatever lies between two visits of a place.")
    return BannerText(headline, advice, colours.open)


class Scoreboard(QWidget):
    """The walk, what is left of it without its loops, and the best path."""

    def __init__(self, controller: WalkController) -> None:
        super().__init__()
        self._controller, self._unit = controller, label(style="muted")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        names = Text("Your walk"), Text("Without its loops"), Text("The best")
        self.figures = [(label(), label()) for _ in names]
        titles = self._unit, label(Text("Moves"), "muted"), label(Text("Cost"), "muted")
        rows = [(label(name), *pair) for name, pair in zip(names, self.figures, strict=True)]
        for line, parts in enumerate([titles, *rows]):
            for across, part in enumerate(parts):
                side = Qt.AlignmentFlag.AlignRight if across else Qt.AlignmentFlag.AlignLeft
                grid.addWidget(part, line, across, side)

    def refresh_look(self) -> None:
        controller, player = self._controller, self._controller.player
        if not (player and controller.playhead):
            return
        self._unit.setText(tr(COUNTED_IN[controller.maze.shape.unit]))
        outcomes = controller.playhead.trace.result, controller.best
        rows: list[tuple[int | None, float | None]] = [(len(player.walker.walk) - 1, player.cost)]
        rows += [(each.moves, each.cost) if each else (None, None) for each in outcomes]
        for labels, values in zip(self.figures, rows, strict=True):
            for figure, value in zip(labels, values, strict=True):
                figure.setText(number(value) or "…")
