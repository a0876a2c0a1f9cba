"""A race as it is seen: the banner, the panes, the table and the plots."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.canvas.legend import Legend, search_keys
from app.canvas.view import MazeView
from app.pages.compare import race_text
from app.pages.compare.panes import PaneGrid
from app.pages.compare.race import Race
from app.pages.editor.document import Document
from app.pages.playback.clock import REST_MILLISECONDS
from app.widgets import theme
from app.widgets.banner import Banner, ButtonAction
from app.widgets.controls import STRETCH, Fold, column, filling, row, single_shot, splitter
from app.widgets.plot import Plot
from app.widgets.table import Table
from app.widgets.translation import number, settings_of, telling_options, tr
from core.analysis.race import first_difference
from core.errors import LabyrintheError
from core.maze import Maze
from core.narration.race_difference import reasons, seek_choice
from core.replay import Playhead
from core.replay.trace import Tally
from core.scene import Scene
from core.steps import EXPLORING, MOVES, WALL_CHANGES, WORK
from core.text import Text

POINTS = 60
_OTHER_WORK = MOVES | WORK - EXPLORING - WALL_CHANGES


class RaceView(QWidget):
    def __init__(self, race: Race, document: Document) -> None:
        super().__init__()
        self.race, self.clock, self._document = race, race.clock, document
        self.problem: Text | None = None  # why there is no race
        self.asked: Scene | None = None  # what set this race up, until the user changes it
        self.banner, self.grid, self.legend = Banner(detail_lines=1), PaneGrid(), Legend(rows=1)
        self.table = Table(Text("The results. Click a heading to sort."))
        self.plots = RacePlots(race)
        self.is_following_edits = False
        # While the pointer draws, the table and the plots are laid out again only when it rests.
        self._resting = single_shot(self, REST_MILLISECONDS, self.refresh_look)
        tip = Text("Show or hide the table's other figures")
        self.more = Fold(Text("More columns"), Text("Fewer columns"), tip)
        self.more.toggled.connect(self._show_columns)
        self.more.toggled.connect(self.plots.setHidden)  # all the columns need the whole width
        table = row(self.table, column(self.more, STRETCH, margin=3), spacing=0)
        self.figures = splitter(table, self.plots, sizes=[790, 480])
        self.figures.setMinimumHeight(120)
        self._body = splitter(column(self.grid, self.legend, spacing=0), self.figures)
        self._body.setOrientation(Qt.Orientation.Vertical)
        self._body.setStretchFactor(0, 1)
        self.setLayout(column(self.banner, filling(self._body, 300), spacing=0))
        self._rows_fitted = 0

        self.grid.pane_added.connect(lambda pane: self.clock.eased.connect(pane.view.ease))
        race.restarted.connect(self._show_race)
        document.look_changed.connect(self._show_overlays)
        document.look_changed.connect(self._show_results)
        race.worker.failed.connect(self._show_problem)
        for show in self._clear_difference, self._show_results, self._show_plots:
            self.clock.moved.connect(show)

    @property
    def views(self) -> list[MazeView]:
        return [pane.view for pane in self.grid.panes]

    def _fit_figures(self) -> None:
        """Give the table the height of its rows, and the mazes all the rest."""
        if (rows := len(self.grid.panes)) != self._rows_fitted:
            self._rows_fitted = rows
            needed = (rows + 1) * self.table.verticalHeader().defaultSectionSize() + 6
            self._body.setSizes([max(self._body.height() - needed, 300), needed])

    def refresh_look(self) -> None:
        colours = [pane.colour for pane in self.grid.panes][: len(self.race.playheads)]
        choices = self.grid.choices
        titles = [settings_of(each, telling_options(each, choices)) for each in choices]
        height = max(map(len, titles), default=0)  # the same in all, so that the mazes line up
        for pane, lines in zip(self.grid.panes, titles, strict=True):
            pane.settings.setText("\n".join(lines + [""] * (height - len(lines))))
            pane.settings.setVisible(height > 0)
        self.table.reset_to(race_text.headings(self.race), colours)
        self._show_columns()
        self.plots.restart(colours)
        self._resting.stop()
        self._show_results()
        self._show_plots()

    def _show_columns(self) -> None:
        for index, heading in enumerate(race_text.headings(self.race)):
            is_folded = heading.template in race_text.FOLDED_HEADINGS
            self.table.setColumnHidden(index, is_folded and not self.more.isChecked())
        self.table.refresh_look()

    def _show_race(self) -> None:
        self._clear_difference()
        bare = [self._document.drawn] * len(self.views)
        subjects: Sequence[Playhead | Maze] = self.race.playheads or bare
        for pane, subject in zip(self.grid.panes, subjects, strict=True):
            pane.view.show_subject(subject)
            pane.keep.setEnabled(False)
            if not self.is_following_edits:
                pane.footnote.say("")
                pane.view.set_camera(self.asked.camera if self.asked else None)
        if self.is_following_edits and self.race.playheads:
            self._resting.start()
            return
        for view in self.views:
            view.show_backdrop(self._document.origin.backdrop if self.race.is_solving else None)
        self._show_overlays()
        self.grid.arrange()
        self.legend.explain([view.picture for view in self.views])
        self.refresh_look()
        self._fit_figures()

    def _show_overlays(self) -> None:
        for view in self.views:
            view.show_search(self._document.shows_parents, self._document.shades_costs)

    def _clear_difference(self) -> None:
        for pane in self.grid.panes:
            pane.view.point_at(None)
            pane.explain("")

    def _show_problem(self, error: LabyrintheError) -> None:
        self.problem = error.text
        self._show_results()

    def _propose(self) -> None:
        """Offer the change of maze that a solver needs or, with a race, its first difference."""
        remedy = self._document.remedy(self.grid.choices) if self.problem else None
        tip = Text("Jump to where the runs first part, and say why")
        jump = ButtonAction(Text("First difference"), tip, self.jump_to_difference)
        self.banner.propose(remedy or jump)

    def _show_results(self) -> None:
        self._propose()
        if self.problem or not self.race.playheads:
            problem = tr(self.problem) if self.problem else ""
            self.banner.say(tr("There is no race yet"), problem, theme.current().open)
            return
        has_diagonals = any(each.maze.has_diagonals for each in self.race.playheads)
        for line, cells in enumerate([] if self._resting.isActive() else race_text.rows(self.race)):
            self.table.show_row(line, cells, decimals=2 if has_diagonals else 1)
        for pane, playhead in zip(self.grid.panes, self.race.playheads, strict=False):
            pane.footnote.say(race_text.footnote(self.race, playhead))
            pane.keep.setEnabled(playhead.is_complete)
        pictures = [view.picture for view in self.views]
        self.legend.set_keys("search", search_keys(pictures, self.views[0].item.style))
        self.legend.explain(pictures)
        if self.asked and self.asked.note:
            self.banner.say(self.asked.title, self.asked.note, theme.current().lit)
        else:
            self.banner.say(*race_text.announcement(self.race))

    def _show_plots(self) -> None:
        if not self._resting.isActive():
            self.plots.show_so_far()

    def jump_to_difference(self) -> None:
        if not self.race.playheads:
            return
        difference = first_difference([playhead.run for playhead in self.race.playheads])
        if difference is None:
            self.clock.pause()
            self.banner.say(tr("These runs do not differ, as far as they are known"))
            return
        self.clock.seek(difference.work)
        panes, playheads = self.grid.panes, self.race.playheads
        for pane, playhead, tile in zip(panes, playheads, difference.tiles, strict=True):
            pane.view.point_at(tile)
            said = [Text("It has already finished.")]
            if tile is not None:
                seek_choice(playhead)
                said = reasons(playhead, difference.tiles)
            pane.explain(" ".join(map(tr, said)))
        headline = tr("The runs first part at step {work}", work=number(difference.work))
        detail = tr("Under each pane: why it chose the ringed place.")
        self.banner.say(headline, detail, theme.current().lit)


class RacePlots(QWidget):
    def __init__(self, race: Race) -> None:
        super().__init__()
        self._race = race
        self.explored = Plot(Text("Explored, step by step"))
        self.changed = Plot(Text("Walls changed, step by step"))
        self.open_set = Plot(Text("Open set, step by step"))
        self.setLayout(row(self.explored, self.changed, self.open_set, margin=4))
        self.restart(())

    def restart(self, colours: Sequence[str]) -> None:
        playheads, self._is_solving = self._race.playheads, self._race.is_solving
        # Where all the work is exploring, or changing walls, that plot is only the line y = x.
        algorithms = [each.algorithm for each in playheads]
        has_other_work = any(each.is_program or each.events & _OTHER_WORK for each in algorithms)
        self.explored.setVisible(has_other_work and self._is_solving)
        self.changed.setVisible(has_other_work and not self._is_solving)
        self._plots = self.explored if self._is_solving else self.changed, self.open_set
        for plot in self.explored, self.changed, self.open_set:
            plot.canvas.clear()
        self.curves = [[plot.add_line(each) for plot in self._plots] for each in colours]
        self._samples: list[dict[int, tuple[int, int, int]]] = [{} for _ in playheads]

    def show_so_far(self) -> None:
        """Draw each run up to where its playhead stands, on an axis as long as the race."""
        playheads = self._race.playheads
        for playhead, curves, known in zip(playheads, self.curves, self._samples, strict=False):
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
        # Axes that fit the whole race stand still, so they are not laid out again in each frame.
        totals = [playhead.trace.total for playhead in playheads]
        highest = [self._sample(each)[1] for each in totals], [each.largest_open for each in totals]
        for plot, tops in zip(self._plots, highest, strict=True):
            plot.show_range(self._race.clock.length, max(tops, default=0))

    def _sample(self, tally: Tally) -> tuple[int, int, int]:
        progress = tally.explored if self._is_solving else tally.count_of(WALL_CHANGES)
        return tally.work, progress, tally.open_size
