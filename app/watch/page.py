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
from app.playback.playback_bar import PlaybackBar
from app.playback.throttle import Throttle
from app.watch.analysis_controller import AnalysisController
from app.watch.banner_text import BannerText, report
from app.watch.columns import Columns
from app.watch.path_comparison import PathComparison
from app.watch.run_controller import RunController
from app.watch.sidebar import Sidebar
from app.widgets.banner import Banner
from app.widgets.controls import boxed, column, filling
from app.widgets.dialogs import attempt, show_error
from app.widgets.settings import is_set
from app.widgets.translation import tr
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
        self.run_controller = RunController(self, document)
        self.clock, self.worker = self.run_controller.clock, self.run_controller.worker
        self.analysis_controller = AnalysisController(self, document, more_urgent=self.worker)
        self.sidebar = Sidebar(self.generate, self.solve)
        self.banner, self.view, self.legend = Banner(detail_lines=2), MazeView(), Legend(rows=2)
        self.editor = Editor(self.view, document, lambda: self.run_controller.is_carving)
        self.inspector, self.analysis = Inspector(), AnalysisPanel(self.analysis_controller.analyse)
        self.playback_bar = PlaybackBar(self.clock)
        self.path_comparison = PathComparison(self, self.run_controller)
        self._cheapest: Overlay | None = None
        self._announcer: Callable[[], BannerText] | None = None
        self.shows_tree = False
        centre = boxed(column(self.banner, self.view, self.legend, spacing=0))
        self.splitter = Columns(self.sidebar, centre, self.inspector, self.analysis)
        self.show_aside = self.splitter.show_aside
        self.show_in_place_of_steps = self.splitter.show_in_place_of_steps
        self.setLayout(column(filling(self.splitter, 240), self.playback_bar, spacing=0))

        self.run_controller.changed.connect(self._run_changed)
        self.path_comparison.changed.connect(self._afterword_changed)
        self.analysis_controller.changed.connect(self._analysis_changed)
        self.analysis_controller.lens_worker.failed.connect(self._lens_failed)
        self.analysis.lens_chosen.connect(self._choose_lens)
        self.clock.moved.connect(self._clock_moved)
        Throttle(self, self.clock, TEXT_MILLISECONDS, self._show_texts)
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
        return not (self.run_controller.playhead or self._announcer)

    def set_presenting(self, is_presenting: bool) -> None:
        self.inspector.set_presenting(is_presenting)
        self.splitter.set_presenting(is_presenting)

    def announce(self, announcer: Callable[[], BannerText] | None) -> None:
        """Words for the banner, in place of the page's own, while there is no run and no lens."""
        self._announcer = announcer
        self._show_texts()

    def show_tree(self, shows_tree: bool) -> None:
        self.shows_tree = shows_tree
        self.view.show_tree(shows_tree)
        self.legend.set_keys("tree", TREE if shows_tree else [])

    def stop(self) -> None:
        self.run_controller.stop()
        if self.analysis_controller.worker.busy or self.analysis_controller.lens_name:
            self.analysis_controller.stop()

    def hideEvent(self, event: QHideEvent) -> None:
        self.clock.pause()

    # Commands

    def generate(self) -> None:
        self.run_controller.document.set_block_walls(is_set("block_walls"))
        attempt(self, lambda: self.run_controller.generate(self.sidebar.next_recipe()))
        self.view.setFocus()

    def solve(self, choice: Choice | None = None, *, at: Moment | None = None) -> None:
        if choice:
            self.sidebar.solver.show_choice(choice)
            self.sidebar.refresh_look()
        self.run_controller.solve(self.sidebar.solver.choice, at=at)
        self.view.setFocus()

    def _end_run_of(self, kind: type) -> None:
        run_controller = self.run_controller
        if (
            isinstance(run_controller.playhead.run, kind)
            if run_controller.playhead
            else kind is Solving
        ):
            run_controller.stop()

    def _choose_lens(self, name: str) -> None:
        self.clock.pause()
        self.analysis_controller.choose_lens(name)

    def _lens_failed(self, error: LabyrintheError) -> None:
        self.analysis_controller.choose_lens("")
        show_error(self, error)

    def _show_tile_menu(self, tile: int, where: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action = menu.addAction(tr("Run to Here"))
        action.triggered.connect(partial(self.run_to, tile))
        menu.popup(where)

    def run_to(self, tile: int) -> None:
        if not self.run_controller.playhead:
            self.solve(at=BEGINNING)
        self.run_controller.run_to(tile)

    # Showing

    def refresh_look(self) -> None:
        self._show_texts()

    def _drop_lens(self) -> None:
        if self.analysis_controller.lens_name:
            self.analysis_controller.choose_lens("")

    def _clock_moved(self) -> None:
        self._drop_lens()
        self.view.viewport().update()

    def _run_changed(self) -> None:
        self._drop_lens()
        self.splitter.set_has_run(
            bool(self.run_controller.playhead or self.run_controller.live_solver)
        )
        self.sidebar.solver.limit_to(self.run_controller.document.drawn.shape.offers)
        self._show_picture()

    def _analysis_changed(self) -> None:
        self.analysis.show_analysis(
            self.analysis_controller.analysis, is_coming=self.analysis_controller.is_coming
        )
        self.analysis.show_lens(self.analysis_controller.lens_name)
        self._show_picture()

    def _show_picture(self) -> None:
        if self.analysis_controller.lens:
            self.view.show_picture(self.analysis_controller.lens)
        else:
            self.view.show_subject(self.run_controller.subject)
        self._show_texts()

    def _show_texts(self) -> None:
        playhead = self.run_controller.playhead
        self.inspector.inspect(playhead)
        self.legend.explain([self.view.picture])
        self.report: BannerText = report(
            self.run_controller, self.analysis_controller, self.path_comparison.other_figure
        )
        if self._announcer and not (playhead or self.analysis_controller.lens):
            self.report = self._announcer()
        self.banner.say(*self.report)
        self._propose(playhead.outcome if playhead else None)
        self.reported.emit()

    def _propose(self, outcome: Outcome | None) -> None:
        """The one thing that is most worth doing next."""
        analysis, is_shown = self.analysis_controller.analysis, self.path_comparison.wants_cheapest
        if self.analysis_controller.lens_name == "loops":
            self.banner.propose(
                Text("Next loop"), Text("Light another loop"), self.analysis_controller.next_loop
            )
        elif outcome and outcome.status is Status.STUCK:
            solve = partial(self.solve, SOLVERS.choose("astar"))
            tip = Text("A* finds a path whenever there is one")
            self.banner.propose(Text("Solve with A*"), tip, solve)
        elif outcome and outcome.cost is not None and analysis and outcome.cost != analysis.cost:
            self.banner.propose(
                Text("Hide the best") if is_shown else Text("Show the best"),
                Text("Draw the cheapest path beside this one"),
                partial(self.path_comparison.want_cheapest, not is_shown),
            )
        else:
            self.banner.offer.hide()

    def _afterword_changed(self) -> None:
        if self._cheapest:
            self.view.overlays.remove(self._cheapest)
        path = self.path_comparison.cheapest
        self._cheapest = None if path is None else cheapest_path(path)
        self.view.overlays.extend([self._cheapest] if self._cheapest else [])
        self.legend.set_keys("cheapest", [CHEAPEST] if self._cheapest else [])
        self.view.redraw()
        self._show_texts()
