"""Judges the path in a solution file, and draws it over that file's maze."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter

from app.canvas import overlays
from app.canvas.legend import CHEAPEST, LegendKey
from app.canvas.picture import Style
from app.canvas.projection import Projection
from app.pages.watch.banner_text import BannerText
from app.pages.watch.page import WatchPage
from app.widgets import theme
from app.widgets.translation import number, tr
from app.widgets.worker import Worker
from core.formats import LoadedMaze
from core.formats.reader_types import OPENS_BLANK
from core.narration.verdict import other_figure
from core.referee import Judgement, Promise, Status, best_for
from core.school.checking.solution_check import judge_solution
from core.shapes import Unit
from core.structures.arrays import Indices
from core.text import Text
from core.work import Job

HURRY_SECONDS = 0.04


class Judged(NamedTuple):
    judgement: Judgement
    path: Indices  # as far as it is legal
    strays: Indices  # the marks that are not on it
    best: Indices  # empty if the path is one of the best
    in_cells: Text | None


def _judge(loaded: LoadedMaze) -> Job[Judged]:
    maze = loaded.maze
    judgement, outcome, marks = yield from judge_solution(loaded, maze, Promise.CHEAPEST)
    best = (yield from best_for(maze)).path if judgement.fault else outcome.path[:0]
    in_cells = yield from other_figure(maze, outcome)
    return Judged(judgement, outcome.path, np.setdiff1d(marks, outcome.path), best, in_cells)


class SolutionOverlay(QObject):
    """Draws and judges the path, until a run begins or the maze or its counting changes."""

    def __init__(self, watch: WatchPage) -> None:
        super().__init__(watch.runs)
        self.judged: Judged | None = None
        self._watch, self._document = watch, watch.runs.document
        self._worker = Worker(self)
        self._maze, self._is_showing = self._document.maze, False
        self._document.replaced.connect(self.dismiss)
        watch.runs.changed.connect(self._dismiss_if_stale)

    def show(self, loaded: LoadedMaze) -> None:
        self.dismiss()
        self._maze = self._document.maze
        if self._maze.start is not None and len(self._maze.exits):
            self._watch.runs.stop()
            if self._maze.shape.unit is Unit.TILE:  # what the file draws is what is counted
                self._document.require(Unit.TILE)
            self._is_showing = True
            self._watch.announce(self._report)
            self._worker.start(_judge(loaded), self._show_judged)
            self._worker.hurry(HURRY_SECONDS)

    def dismiss(self) -> None:
        self._worker.cancel()
        if self.judged:
            self.judged = None
            self._watch.show_overlay("solution", None)
        if self._is_showing:
            self._is_showing = False
            self._watch.announce(None)

    def _dismiss_if_stale(self) -> None:
        runs = self._watch.runs
        if runs.playhead or runs.notice or self._document.drawn != self._maze:
            self.dismiss()

    def _show_judged(self, judged: Judged) -> None:
        self.judged = judged
        keys = {
            LegendKey(Text("the file's path"), "path", "line"): len(judged.path) > 1,
            CHEAPEST: len(judged.best),
            LegendKey(Text("where it goes wrong"), "lit", "ring"): self._last_legal is not None,
            LegendKey(Text("other marks"), "lit"): len(judged.strays),
        }
        self._watch.show_overlay("solution", self._draw, list(filter(keys.get, keys)))
        self._watch.announce(self._report)

    @property
    def _last_legal(self) -> int | None:
        judged = self.judged
        if judged and judged.judgement.fault is Status.ILLEGAL and len(judged.path):
            last = int(judged.path[-1])
            return None if last in self._maze.exits else last
        return None

    def _draw(self, painter: QPainter, view: Projection, style: Style) -> None:
        assert self.judged is not None
        colours = style.palette
        overlays.tint(painter, view, self.judged.strays, colours.lit)
        overlays.line(painter, view, self.judged.path, colours.path)
        overlays.cheapest_path(self.judged.best)(painter, view, style)
        if (tile := self._last_legal) is not None:
            overlays.ring(painter, view, tile, colours.lit)

    def _report(self) -> BannerText:
        if not self.judged:
            return BannerText(self._document.name, tr("Following its path…"))
        judgement, colours = self.judged.judgement, theme.current()
        cost, best = number(judgement.cost), number(judgement.best)
        details = [judgement.reason]
        if judgement.fault is Status.LONGER:
            headline, tint = tr("The file's path is legal, but not the best"), colours.open
        elif judgement.fault is Status.ILLEGAL:
            headline, tint = tr("The file's path is illegal"), colours.lit
            if best:
                details.append(Text("The best path costs {best}.", best=best))
        elif judgement.cost is None:
            headline, tint = tr("The file shows no path"), colours.lit
            if not judgement.fault:
                details, tint = [Text("That is right: there is none.")], colours.start
        else:
            headline, tint = tr("The file's path is legal, and none is better"), colours.start
            details.append(Text("It costs {cost}.", cost=cost))
        notes = [each for each in self._document.origin.notes if each is not OPENS_BLANK]
        detail = " ".join(tr(each) for each in (*details, *notes) if each)
        in_cells = self.judged.in_cells
        return BannerText(headline, detail, tint, tr(in_cells) if in_cells else "")
