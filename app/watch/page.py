"""The Watch page: one maze, one run, and the reason for each step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QMenu, QWidget

from app.canvas.legend import CHEAPEST, TREE, Legend
from app.canvas.overlays import Overlay, cheapest_path
from app.canvas.view import MazeView
from app.editor.document import Document
from app.editor.editor import Editor
from app.inspector.analysis_panel import AnalysisPanel
from app.inspector.inspector import Inspector
from app.playback.pacing import Paced
from app.playback.transport import Transport
from app.watch.afterword import Afterword
from app.watch.analyst import Analyst
from app.watch.columns import Columns
from app.watch.director import Director
from app.watch.report import Report, report
from app.watch.sidebar import Sidebar
from app.widgets.banner import Banner
from app.widgets.controls import boxed, column, filling
from app.widgets.dialogs import attempt, show_error
from app.widgets.words import tr
from core.algorithms import Choice
from core.catalogue import SOLVERS
from core.errors import LabyrintheError
from core.replay.playhead import BEGINNING, Moment
from core.runs import Carving, Solving
from core.solvers.outcome import Outcome, Status
from core.text import Text

TEXT_MILLISECONDS = 80


class WatchPage(QWidget):
    reported = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.director = Director(self, document)
        self.clock, self.worker = self.director.clock, self.director.worker
        self.analyst = Analyst(self, document, more_urgent=self.worker)
        self.sidebar = Sidebar(self.generate, self.solve)
        self.banner, self.view, self.legend = Banner(detail_lines=2), MazeView(), Legend(rows=2)
        self.editor = Editor(self.view, document, lambda: self.director.is_carving)
        self.inspector, self.analysis = Inspector(), AnalysisPanel(self.analyst.analyse)
        self.transport = Transport(self.clock)
        self.afterword = Afterword(self, self.director)
        self._cheapest: Overlay | None = None
        self._announcer: Callable[[], Report] | None = None
        self.shows_tree = False
        centre = boxed(column(self.banner, self.view, self.legend, spacing=0))
        self.splitter = Columns(self.sidebar, centre, self.inspector, self.analysis)
        self.show_aside = self.splitter.show_aside
        self.show_in_place_of_steps = self.splitter.show_in_place_of_steps
        self.setLayout(column(filling(self.splitter, 240), self.transport, spacing=0))

        self.director.changed.connect(self._run_changed)
        self.afterword.changed.connect(self._afterword_changed)
        self.analyst.changed.connect(self._analysis_changed)
        self.analyst.lens_worker.failed.connect(self._lens_failed)
        self.analysis.lens_chosen.connect(self._choose_lens)
        self.clock.moved.connect(self._clock_moved)
        Paced(self, self.clock, TEXT_MILLISECONDS, self._show_texts)
        document.saved.connect(self._show_texts)
        self.inspector.tile_hovered.connect(self.view.show_spot)
        self.view.menu_wanted.connect(self._show_tile_menu)
        self.sidebar.solver.changed.connect(partial(self._end_run_of, Solving))
        self.sidebar.generator.changed.connect(partial(self._end_run_of, Carving))
        document.replaced.connect(lambda: self.view.show_backdrop(document.origin.backdrop))
        self.refresh_look()

    # What the window, and the modes that build on this page, ask of it

    @property
    def views(self) -> list[MazeView]:
        return [self.view]

    @property
    def is_idle(self) -> bool:
        return not (self.director.playhead or self._announcer)

    def set_presenting(self, is_presenting: bool) -> None:
        self.inspector.set_presenting(is_presenting)
        self.splitter.set_presenting(is_presenting)

    def announce(self, announcer: Callable[[], Report] | None) -> None:
        """Words for the banner, in place of the page's own, while there is no run and no lens."""
        self._announcer = announcer
        self._show_texts()

    def show_tree(self, shows_tree: bool) -> None:
        self.shows_tree = shows_tree
        self.view.show_tree(shows_tree)
        self.legend.set_keys("tree", TREE if shows_tree else [])

    def stop(self) -> None:
        self.director.stop()
        if self.analyst.worker.busy or self.analyst.lens_name:
            self.analyst.stop()

    def hideEvent(self, event: QHideEvent) -> None:
        self.clock.pause()

    # Commands

    def generate(self) -> None:
        attempt(self, lambda: self.director.generate(self.sidebar.next_recipe()))
        self.view.setFocus()

    def solve(self, choice: Choice | None = None, *, at: Moment | None = None) -> None:
        if choice:
            self.sidebar.solver.show_choice(choice)
            self.sidebar.refresh_look()
        self.director.solve(self.sidebar.solver.choice, at=at)
        self.view.setFocus()

    def _end_run_of(self, kind: type) -> None:
        director = self.director
        if isinstance(director.playhead.run, kind) if director.playhead else kind is Solving:
            director.stop()

    def _choose_lens(self, name: str) -> None:
        self.clock.pause()
        self.analyst.choose_lens(name)

    def _lens_failed(self, error: LabyrintheError) -> None:
        self.analyst.choose_lens("")
        show_error(self, error)

    def _show_tile_menu(self, tile: int, where: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action = menu.addAction(tr("Run to Here"))
        action.triggered.connect(partial(self.run_to, tile))
        menu.popup(where)

    def run_to(self, tile: int) -> None:
        if not self.director.playhead:
            self.solve(at=BEGINNING)
        self.director.run_to(tile)

    # Showing

    def refresh_look(self) -> None:
        self._show_texts()

    def _drop_lens(self) -> None:
        if self.analyst.lens_name:
            self.analyst.choose_lens("")

    def _clock_moved(self) -> None:
        self._drop_lens()
        self.view.viewport().update()

    def _run_changed(self) -> None:
        self._drop_lens()
        self.splitter.set_has_run(bool(self.director.playhead or self.director.live_solver))
        self.sidebar.solver.limit_to(self.director.document.drawn.shape.offers)
        self._show_picture()

    def _analysis_changed(self) -> None:
        self.analysis.show_analysis(self.analyst.analysis, is_coming=self.analyst.is_coming)
        self.analysis.show_lens(self.analyst.lens_name)
        self._show_picture()

    def _show_picture(self) -> None:
        if self.analyst.lens:
            self.view.show_picture(self.analyst.lens)
        else:
            self.view.show_subject(self.director.subject)
        self._show_texts()

    def _show_texts(self) -> None:
        playhead = self.director.playhead
        self.inspector.inspect(playhead)
        self.legend.explain([self.view.picture])
        self.report: Report = report(self.director, self.analyst, self.afterword.other_figure)
        if self._announcer and not (playhead or self.analyst.lens):
            self.report = self._announcer()
        self.banner.say(*self.report)
        self._propose(playhead.outcome if playhead else None)
        self.reported.emit()

    def _propose(self, outcome: Outcome | None) -> None:
        """The one thing that is most worth doing next."""
        analysis, is_shown = self.analyst.analysis, self.afterword.wants_cheapest
        if self.analyst.lens_name == "loops":
            self.banner.propose(
                Text("Next loop"), Text("Light another loop"), self.analyst.next_loop
            )
        elif outcome and outcome.status is Status.STUCK:
            solve = partial(self.solve, SOLVERS.choose("astar"))
            tip = Text("A* finds a path whenever there is one")
            self.banner.propose(Text("Solve with A*"), tip, solve)
        elif outcome and outcome.cost is not None and analysis and outcome.cost != analysis.cost:
            self.banner.propose(
                Text("Hide the best") if is_shown else Text("Show the best"),
                Text("Draw the cheapest path beside this one"),
                partial(self.afterword.want_cheapest, not is_shown),
            )
        else:
            self.banner.offer.hide()

    def _afterword_changed(self) -> None:
        if self._cheapest:
            self.view.overlays.remove(self._cheapest)
        path = self.afterword.cheapest
        self._cheapest = None if path is None else cheapest_path(path)
        self.view.overlays.extend([self._cheapest] if self._cheapest else [])
        self.legend.set_keys("cheapest", [CHEAPEST] if self._cheapest else [])
        self.view.redraw()
        self._show_texts()
