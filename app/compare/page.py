"""The Compare page: algorithms race side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from app.canvas.legend import Legend
from app.canvas.view import MazeView
from app.compare import results
from app.compare.pane_grid import PaneGrid
from app.compare.race import Race
from app.compare.race_controls import CLASSICS, RaceControls
from app.compare.race_plots import RacePlots
from app.editor.document import Document
from app.export.poster import MAX_PANES
from app.playback.pacing import Paced
from app.playback.transport import Transport
from app.widgets import theme
from app.widgets.banner import Banner
from app.widgets.controls import boxed, column, filling
from app.widgets.dialogs import attempt, wait_for
from app.widgets.table import Table
from app.widgets.words import names_among, number, settings_of, title_of, tr
from app.widgets.worker import SMALL_CHUNK
from core.analysis.race import first_difference
from core.catalogue import GENERATORS, SOLVERS
from core.errors import LabyrintheError
from core.maze import Maze
from core.naming import place
from core.replay import Playhead
from core.scene import Look, Scene
from core.text import Text


class ComparePage(QWidget):
    maze_kept = Signal(object)  # a generator's maze

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._problem: Text | None = None
        self._is_stale = True
        self.race = Race(self)
        self.clock, self.worker = self.race.clock, self.race.worker
        self.banner, self.grid, self.legend = Banner(detail_lines=1), PaneGrid(), Legend(rows=1)
        self.table, self.plots = Table(Text("The results. Click a heading to sort.")), RacePlots()
        self.banner.propose(
            Text("First difference"),
            Text("Jump to where the runs first part"),
            self.jump_to_difference,
        )
        self.controls = RaceControls()
        self.figures = QSplitter()
        self.figures.addWidget(self.table)
        self.figures.addWidget(self.plots)
        self.figures.setSizes([850, 420])
        body = QSplitter(Qt.Orientation.Vertical)
        body.addWidget(boxed(column(self.grid, self.legend, spacing=0)))
        body.addWidget(self.figures)
        body.setStretchFactor(0, 1)
        body.setSizes([600, 172])
        self.figures.setMinimumHeight(120)
        self.setLayout(
            column(self.controls, self.banner, filling(body, 360), Transport(self.clock), spacing=0)
        )

        self.controls.race_chosen.connect(self.set_up)
        self.controls.pane_wanted.connect(self._add_pane)
        self.controls.maze_wanted.connect(self._make_maze)
        self.controls.recipe_changed.connect(self._recipe_changed)
        document.edited.connect(self.maze_changed)
        document.replaced.connect(self.maze_changed)
        self.race.restarted.connect(self._show_race)
        self.worker.failed.connect(self._show_problem)
        self.grid.edited.connect(self.restart)
        self.grid.keep_wanted.connect(self._keep)
        self.clock.moved.connect(self._show_pictures)
        Paced(self, self.clock, 120, self._show_results)
        Paced(self, self.clock, 400, self._show_plots)
        self.set_up(*CLASSICS[0][1:])

    # What the main window asks of a page

    @property
    def views(self) -> list[MazeView]:
        return [pane.view for pane in self.grid.panes]

    def set_presenting(self, is_presenting: bool) -> None:
        for part in self.controls, self.figures:
            part.setVisible(not is_presenting)

    def stop(self) -> None:
        self.race.stop()

    def maze_changed(self) -> None:
        if self.controls.shelf is SOLVERS:
            self.restart()

    # Setting a race up

    def set_up(self, kind: str, spellings: Sequence[str]) -> None:
        with QSignalBlocker(self.controls.kind):
            self.controls.kind.choose(kind)
        shelf = self.controls.shelf
        self.grid.fill(shelf, [shelf.choose(each) for each in spellings])
        self.restart()

    def restart(self) -> None:
        """Out of sight, this only drops the old race: the new one waits until the page shows."""
        self._is_stale, self._problem = not self.isVisible(), None
        self.controls.add.setEnabled(len(self.grid.panes) < MAX_PANES)
        self.controls.new_maze.setVisible(self.controls.shelf is SOLVERS)
        try:
            self.race.start(() if self._is_stale else self.scene().start())
        except LabyrintheError as error:
            self._problem = error.text
            self.race.start(())

    def scene(self) -> Scene:
        choices = tuple(self.grid.choices)
        if self.controls.shelf is SOLVERS:
            return Scene.counted_as(self._document.drawn, *choices)
        return Scene(self.controls.recipe(choices[0]), choices, Look(self._document.block_walls))

    def _add_pane(self) -> None:
        racing = {choice.algorithm.name for choice in self.grid.choices}
        shelf = self.controls.shelf
        name = next(name for name in shelf.names if name not in racing)
        self.grid.add(shelf, shelf.choose(name))
        self.restart()

    def _recipe_changed(self) -> None:
        if self.controls.shelf is GENERATORS:
            self.restart()

    def _make_maze(self) -> None:
        def make() -> None:
            (carving,) = Scene(self.controls.next_braided_recipe()).carvings(budget=0)
            self._document.replace(
                wait_for(self, Text("Generating…"), carving.complete(SMALL_CHUNK))
            )

        attempt(self, make)

    def _keep(self, number: int) -> None:
        playhead = self.race.playheads[number]
        if isinstance(maze := playhead.trace.result, Maze):
            self.maze_kept.emit(maze)

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.restart()

    def hideEvent(self, event: QHideEvent) -> None:
        self.clock.pause()

    # Showing it

    def refresh_look(self) -> None:
        colours = [pane.colour for pane in self.grid.panes][: len(self.race.playheads)]
        choices = self.grid.choices
        for pane, name in zip(self.grid.panes, names_among(choices), strict=True):
            choice = pane.form.choice
            is_alone = name == title_of(choice)
            pane.settings.say(settings_of(choice, choice.changed_options) if is_alone else name)
        self.table.reset_to(results.headings(self.race), colours)
        self.plots.restart(self.race.playheads, colours)
        self._show_results()
        self._show_plots()

    def _show_race(self) -> None:
        subjects: Sequence[Playhead | Maze] = self.race.playheads or [self._document.drawn] * len(
            self.views
        )
        for pane, subject in zip(self.grid.panes, subjects, strict=True):
            pane.view.show_subject(subject)
            pane.view.show_spot(None)
            pane.footnote.clear()
            pane.keep.setEnabled(False)
        self.views[0].fit()
        self.grid.arrange()
        self.legend.explain([view.picture for view in self.views])
        self.refresh_look()

    def _show_pictures(self) -> None:
        for view in self.views:
            view.show_spot(None)

    def _show_problem(self, error: LabyrintheError) -> None:
        self._problem = error.text
        self._show_results()

    def _show_results(self) -> None:
        if self._problem or not self.race.playheads:
            problem = tr(self._problem) if self._problem else ""
            self.banner.say(tr("There is no race yet"), problem, theme.current().open)
            return
        for line, cells in enumerate(results.rows(self.race)):
            self.table.show_row(line, cells)
        for pane, playhead in zip(self.grid.panes, self.race.playheads, strict=False):
            pane.footnote.setText(results.footnote(playhead))
            pane.keep.setEnabled(playhead.is_complete)
        self.legend.explain([view.picture for view in self.views])
        tint = theme.current().start if self.clock.at_end else None
        self.banner.say(*results.announcement(self.race), tint)

    def _show_plots(self) -> None:
        self.plots.show_until(self.clock.length)

    def jump_to_difference(self) -> None:
        if not self.race.playheads:
            return
        difference = first_difference([playhead.run for playhead in self.race.playheads])
        if difference is None:
            self.clock.pause()
            self.banner.say(tr("These runs do not differ, as far as they are known"))
            return
        self.clock.seek(difference.work)
        maze, parts = self.race.playheads[0].maze, []
        for view, name, tile in zip(
            self.views, self.race.names.values(), difference.tiles, strict=True
        ):
            view.show_spot(tile)
            parts.append(f"{name} → {tr('finished') if tile is None else place(maze, tile)}")
        headline = tr("The runs first part at work {work}", work=number(difference.work))
        self.banner.say(headline, "     ".join(parts), theme.current().lit)
