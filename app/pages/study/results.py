"""A study's results: distributions, growth against size, and a table of means."""

from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np
import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.widgets import theme
from app.widgets.controls import STRETCH, Chooser, column, label, row, splitter
from app.widgets.dialogs import attempt
from app.widgets.palette import SERIES, translucent
from app.widgets.plot import Plot
from app.widgets.table import Table
from app.widgets.translation import title_of, tr
from core.catalogue import GENERATORS, SOLVERS
from core.narration.verdict import COUNTED_IN
from core.scene import Scene
from core.shapes import Unit
from core.shapes.catalogue import shape_of
from core.study import (
    MAZE_MEASURES,
    SOLVER_MEASURES,
    Group,
    Study,
    Trial,
    grouped,
    means,
    measures_of,
    samples,
)
from core.text import Text

_MOST_DOTS = 300  # in one box
_LABELS_HIGH = 17  # how many lines of text fit in the height of a plot


class StudyResults(QWidget):
    def __init__(self, show_scene: Callable[[Scene], object]) -> None:
        super().__init__()
        self._show_scene = show_scene
        self.trials: Sequence[Trial] = ()
        self.measure = Chooser(Text("The measure to plot"), MAZE_MEASURES)
        self.size_shown = Chooser(Text("The size for the distributions and the table"), {})
        for chooser in self.measure, self.size_shown:
            chooser.setSizeAdjustPolicy(Chooser.SizeAdjustPolicy.AdjustToContents)
            chooser.activated.connect(self.refresh_look)
        title = Text(
            "Distribution: each dot is a maze, which a click opens. The box is the middle half."
        )
        self.distribution = Plot(title)
        self.growth = Plot(Text("Mean against the number of cells"))
        self.table = Table(Text("The means. Click a heading to sort."))
        self.unit = label(style="muted")
        choosers = label(Text("Measure")), self.measure, label(Text("Size")), self.size_shown
        heading, plots = row(*choosers, STRETCH, self.unit), row(self.distribution, self.growth)
        body = splitter(column(heading, plots, margin=10), self.table)
        body.setOrientation(Qt.Orientation.Vertical)
        body.setSizes([420, 240])
        self.setLayout(column(body))

    def show_trials(self, study: Study, trials: Sequence[Trial]) -> None:
        self._study, self.trials = study, trials
        self.measure.offer(measures_of(trials))
        sizes = {(each.columns, each.rows) for each in trials}
        largest_first = sorted(sizes, key=lambda size: -size[0] * size[1])
        names = {f"{w}x{h}": shape_of(trials[0].shape, w, h).size_text for w, h in largest_first}
        self.size_shown.offer(names)
        self.refresh_look()

    def refresh_look(self) -> None:
        if not self.trials:
            return
        self.unit.setText(tr(COUNTED_IN[Unit(self.trials[0].unit)]))
        # A maze's own figures are the same for every solver, so they are shown once.
        by_solver = self.measure.key in SOLVER_MEASURES
        trials, first_solver = self.trials, self.trials[0].solver
        if not by_solver:
            trials = [each._replace(solver="") for each in trials if each.solver == first_solver]
        groups = samples(trials, self.measure.key)
        shown = [each for each in groups if f"{each.columns}x{each.rows}" == self.size_shown.key]
        colours = [SERIES[number % len(SERIES)] for number in range(len(shown))]
        members = grouped(trials, self.measure.key)
        self._plot_distribution([members[group] for group in shown], colours)
        self._plot_growth(groups, shown, colours)
        self._fill_table(trials, shown, colours, SOLVER_MEASURES if by_solver else MAZE_MEASURES)

    def _plot_distribution(self, columns: list[list[Trial]], colours: list[str]) -> None:
        canvas = self.distribution.canvas
        canvas.clear()
        for number, (trials, colour) in enumerate(zip(columns, colours, strict=True), start=1):
            if not trials:
                continue
            values = [getattr(trial, self.measure.key) for trial in trials]
            low, median, high = np.percentile(values, [25, 50, 75])
            fill = translucent(colour, 0.25)
            box = {"x": [number], "width": 0.7, "y0": [low], "y1": [high]}
            canvas.addItem(pyqtgraph.BarGraphItem(**box, brush=fill, pen=colour))
            canvas.addItem(self._dots(number, trials, colour))
            across = [number - 0.35, number + 0.35]
            self.distribution.add_curve(across, [median] * 2, theme.current().text)
        ticks = [(each, str(each)) for each in range(1, len(columns) + 1)]
        canvas.getAxis("bottom").setTicks([ticks])
        canvas.setXRange(0.4, len(columns) + 0.6)

    def _dots(self, number: int, trials: list[Trial], colour: str) -> pyqtgraph.ScatterPlotItem:
        """Draw a dot for each trial on box `number`. A click on one opens its maze."""
        values = np.array([getattr(trial, self.measure.key) for trial in trials])
        # Of too many, show a sample, and always the lowest and the highest.
        sample = np.arange(0, len(trials), 1 + len(trials) // _MOST_DOTS)
        shown = np.union1d(sample, [values.argmin(), values.argmax()])
        # Multiples of the golden ratio spread the dots evenly across the box.
        xs = number + 0.5 * (np.arange(len(shown)) * 0.618 % 1 - 0.5)
        dots = pyqtgraph.ScatterPlotItem(
            xs,
            values[shown],
            data=shown,
            size=7 if len(shown) <= 100 else 5,
            brush=colour,
            pen=None,
            hoverable=True,
            hoverSize=11,
            tip=lambda x, y, data: tr("seed {seed}", seed=trials[data].seed),
        )
        dots.sigClicked.connect(lambda _, hit: self._open(trials[hit[0].data()]))
        return dots

    def _open(self, trial: Trial) -> None:
        attempt(self, lambda: self._show_scene(self._study.scene_of(trial)))

    def _plot_growth(
        self, groups: dict[Group, list[float]], shown: list[Group], colours: list[str]
    ) -> None:
        self.growth.canvas.clear()
        curves = []
        for series, colour in zip(shown, colours, strict=True):
            points = sorted(
                (group.cells, fmean(values))
                for group, values in groups.items()
                if values and (group.generator, group.solver) == (series.generator, series.solver)
            )
            self.growth.add_curve([x for x, _ in points], [y for _, y in points], colour, dots=True)
            curves.append(points)
        self._number_curves(curves)

    def _number_curves(self, curves: list[list[tuple[int, float]]]) -> None:
        """Write each curve's number in the table past its end, moved up if another is there."""
        heights = [y for points in curves for _, y in points]
        span = max(heights, default=0) - min(heights, default=0) or 1
        ends = sorted((*each[-1][::-1], number) for number, each in enumerate(curves, 1) if each)
        right = 1.07 * max((x for _, x, _ in ends), default=0)
        height, colours = -np.inf, theme.current()
        for y, x, number in ends:
            height = max(y, height + span / max(_LABELS_HIGH, len(ends)))
            self.growth.canvas.plot([x, right], [y, height], pen=colours.muted, antialias=True)
            text = pyqtgraph.TextItem(str(number), colours.text, anchor=(0.2, 0.5))
            text.setPos(right, height)
            self.growth.canvas.addItem(text)

    def _fill_table(
        self,
        trials: Sequence[Trial],
        shown: list[Group],
        colours: list[str],
        measures: dict[str, Text],
    ) -> None:
        self.table.reset_to([Text("Algorithm"), *measures.values()], colours)
        figures = dict(means(trials, measures))
        for line, group in enumerate(shown):
            name = f"{line + 1}. {title_of(GENERATORS.choose(group.generator))}"
            if group.solver:
                name += f" → {title_of(SOLVERS.choose(group.solver))}"
            self.table.show_row(line, [name, *figures[group]])
