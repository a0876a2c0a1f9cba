"""How a walk stands, in words and in figures."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from app.pages.watch.banner_text import BannerText
from app.school.play.walk_controller import WalkController
from app.widgets import theme
from app.widgets.controls import label
from app.widgets.translation import number, tr
from core.narration.verdict import COUNTED_IN
from core.text import Text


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
    colours = theme.current()
    if cost == best:
        headline = tr("You are out, at a cost of {cost}: nothing beats that", cost=number(cost))
        return BannerText(
            headline, tr("Replay your walk, or race it against the solvers."), colours.start
        )
    known = "…" if best is None else number(best)
    headline = tr(
        "You are out, at a cost of {cost}. The best is {best}", cost=number(cost), best=known
    )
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
        controller = self._controller
        if not (controller.walk and controller.playhead):
            return
        self._unit.setText(tr(COUNTED_IN[controller.maze.shape.unit]))
        outcomes = controller.playhead.trace.result, controller.best
        rows: list[tuple[int | None, float | None]] = [
            (len(controller.walk.places) - 1, controller.walk.cost)
        ]
        rows += [(each.moves, each.cost) if each else (None, None) for each in outcomes]
        for labels, values in zip(self.figures, rows, strict=True):
            for figure, value in zip(labels, values, strict=True):
                figure.setText(number(value) or "…")
