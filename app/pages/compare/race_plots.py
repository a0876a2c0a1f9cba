"""Explored tiles and the size of the open set, against work."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtWidgets import QWidget

from app.widgets.controls import row
from app.widgets.plot import Plot
from core.replay import Playhead
from core.replay.trace import Tally
from core.steps import EXPLORING, MOVES, WALL_CHANGES, WORK
from core.text import Text

POINTS = 60
_OTHER_WORK = MOVES | WORK - EXPLORING - WALL_CHANGES


class RacePlots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.explored = Plot(Text("Explored, by work"))
        self.changed = Plot(Text("Walls changed, by work"))
        self.open_set = Plot(Text("Open set, by work"))
        self.setLayout(row(self.explored, self.changed, self.open_set, margin=4))
        self.restart((), (), is_solving=True)

    def restart(
        self, playheads: Sequence[Playhead], colours: Sequence[str], *, is_solving: bool
    ) -> None:
        self._playheads, self._is_solving = playheads, is_solving
        # Where all the work is exploring, or changing walls, that plot is only the line y = x.
        algorithms = [each.run.choice.algorithm for each in playheads]
        has_other_work = any(each.is_program or each.events & _OTHER_WORK for each in algorithms)
        self.explored.setVisible(has_other_work and is_solving)
        self.changed.setVisible(has_other_work and not is_solving)
        self._plots = self.explored if self._is_solving else self.changed, self.open_set
        for plot in self.explored, self.changed, self.open_set:
            plot.canvas.clear()
        self.curves = [[plot.add_curve([], [], each) for plot in self._plots] for each in colours]
        self._samples: list[dict[int, tuple[int, int, int]]] = [{} for _ in playheads]

    def show_until(self, length: int) -> None:
        """Draw each run up to where its playhead stands, on an axis as long as the race."""
        for playhead, curves, known in zip(
            self._playheads, self.curves, self._samples, strict=False
        ):
            # Samples fall on multiples of a power of two, so most serve again in the next frame.
            stride = 1 << (len(playhead.replay) // POINTS).bit_length()
            points = []
            for position in range(0, playhead.position, max(1, stride // 2)):
                if position not in known:
                    known[position] = self._sample(playhead.trace.tally(position))
                points.append(known[position])
            tally = playhead.tally
            work, progress, sizes = np.transpose([*points, self._sample(tally)])
            curves[0].setData(work, progress)
            # The peak, which the table gives, may fall between two samples.
            peak = np.searchsorted(work, tally.work_at_largest_open)
            curves[1].setData(
                np.insert(work, peak, tally.work_at_largest_open),
                np.insert(sizes, peak, tally.largest_open),
            )
            curves[1].setVisible(playhead.run.tells_its_open_set)
        for plot in self._plots:
            plot.canvas.setXRange(0, max(length, 1), padding=0.02)

    def _sample(self, tally: Tally) -> tuple[int, int, int]:
        progress = tally.explored if self._is_solving else tally.count_of(WALL_CHANGES)
        return tally.work, progress, tally.open_size
