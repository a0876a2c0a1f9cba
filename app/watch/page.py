"""The Watch page: one maze, one run, and the reason for each step."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QTabWidget, QWidget

from app.canvas.legend import CHEAPEST, TREE, Legend
from app.canvas.overlays import Overlay, cheapest_path
from app.canvas.view import MazeView
from app.editor.document import Document, Origin
from app.editor.editor import Editor
from app.inspector.analysis_panel import AnalysisPanel
from app.inspector.inspector import Inspector
from app.playback.pacing import Paced
from app.playback.transport import Transport
from app.watch.afterword import Afterword
from app.watch.analyst import Analyst
from app.watch.director import Director
from app.watch.report import Report, report
from app.watch.sidebar import Sidebar
from app.widgets import theme
from app.widgets.banner import Banner
from app.widgets.controls import boxed, column, filling, scrolling
from app.widgets.dialogs import attempt, show_error
from app.widgets.words import tr
from core.algorithms import Choice
from core.catalogue import SOLVERS
from core.errors import LabyrintheError
from core.replay.playhead import BEGINNING, Moment
from core.runs import Carving, Recipe, Solving
from core.scene import LENSES, Look, Scene
from core.solvers.outcome import Outcome, Status
from core.text import Text

TEXT_MILLISECONDS = 80
# A small scene is worth a short wait: it then appears at its step, and not first at step 0.
SCENE_SECONDS = 0.15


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
        self._lay_out()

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

    def _lay_out(self) -> None:
        self._steps = QStackedWidget()
        self._steps.addWidget(scrolling(self.inspector))
        self.tabs = QTabWidget()
        self.tabs.addTab(self._steps, "")
        self.tabs.addTab(scrolling(self.analysis), "")
        self._aside: QWidget | None = None
        self._aside_slot = column()
        self._right = boxed(column(self._aside_slot, filling(self.tabs, 120), spacing=0))
        self._sidebar_area = scrolling(self.sidebar)
        self.splitter = QSplitter()
        self.splitter.setHandleWidth(1)
        centre = boxed(column(self.banner, self.view, self.legend, spacing=0))
        for part in self._sidebar_area, centre, self._right:
            self.splitter.addWidget(part)
        self.splitter.setStretchFactor(1, 1)
        self.splitter.setChildrenCollapsible(False)
        self.splitter.setSizes([244, 700, 330])
        self._sizes_before: list[int] = []
        self.setLayout(column(filling(self.splitter, 240), self.transport, spacing=0))

    # What the window, and the modes that build on this page, ask of it

    @property
    def views(self) -> list[MazeView]:
        return [self.view]

    @property
    def is_idle(self) -> bool:
        return not (self.director.playhead or self._announcer)

    def set_presenting(self, is_presenting: bool) -> None:
        """The maze with all that explains it, and nothing that sets it up."""
        if is_presenting == bool(self._sizes_before):
            return
        sizes, self._sizes_before = self._sizes_before, self.splitter.sizes() * is_presenting
        self._sidebar_area.setHidden(is_presenting)
        self.tabs.tabBar().setHidden(is_presenting)
        self.tabs.setCurrentIndex(0)
        self.inspector.set_presenting(is_presenting)
        third = self.screen().size().width() // 3
        self._hide_empty_column()
        self.splitter.setSizes([0, 2 * third, third] if is_presenting else sizes)

    def _hide_empty_column(self) -> None:
        is_empty = not (self.director.playhead or self._aside or self.director.live_solver)
        self._right.setHidden(is_empty and bool(self._sizes_before))

    def show_aside(self, widget: QWidget | None) -> None:
        """Put a widget above the inspector, in place of any other. Its owner keeps it."""
        if self._aside:
            self._aside_slot.removeWidget(self._aside)
            self._aside.hide()
        self._aside = widget
        if widget:
            self._aside_slot.addWidget(widget)
            widget.show()
        self._hide_empty_column()

    def show_in_place_of_steps(self, widget: QWidget | None) -> None:
        if widget and self._steps.indexOf(widget) < 0:
            self._steps.addWidget(widget)
        self._steps.setCurrentIndex(self._steps.indexOf(widget) if widget else 0)

    def announce(self, announcer: Callable[[], Report] | None) -> None:
        """Words for the banner, in place of the page's own, while there is no run and no lens."""
        self._announcer = announcer
        self._show_texts()

    def show_tree(self, shows_tree: bool) -> None:
        self.shows_tree = shows_tree
        self.view.show_tree(shows_tree)
        self.legend.set_keys("tree", TREE if shows_tree else [])

    def scene(self) -> Scene:
        document, playhead = self.director.document, self.director.playhead
        look = Look(
            document.block_walls,
            cheapest=self.afterword.wants_cheapest,
            tree=self.shows_tree,
            lens=self.analyst.lens_name,
        )
        scene = Scene(document.maze, look=look, camera=self.view.camera)
        if playhead is None:
            return scene
        run = playhead.run
        if isinstance(run, Carving):
            return replace(scene, source=run.recipe, moment=playhead.moment)
        return replace(scene, choices=(run.choice,), moment=playhead.moment)

    def show_scene(self, scene: Scene) -> None:
        """A scene of one run at most. The maze that was open can be had back by Undo."""
        document = self.director.document
        self.stop()
        document.set_block_walls(scene.look.block_walls)
        if isinstance(scene.source, Recipe):
            recipe = (
                replace(scene.source, choice=scene.choices[0]) if scene.choices else scene.source
            )
            self.sidebar.show_recipe(recipe)
            origin = Origin(title=scene.title, is_supplied=True)
            self.director.generate(recipe, at=scene.moment, origin=origin)
        else:
            document.supply(scene.source, scene.title)
            if scene.choices:
                self.solve(scene.choices[0], at=scene.moment)
        self.view.set_camera(scene.camera)
        self.worker.hurry(SCENE_SECONDS)
        self.show_tree(scene.look.tree)
        self.afterword.want_cheapest(scene.look.cheapest)
        if scene.look.lens in LENSES:
            self.analyst.choose_lens(scene.look.lens)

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
        self._sidebar_area.setMinimumWidth(self.sidebar.minimumSizeHint().width())
        self._right.setMinimumWidth(round(280 * theme.text_scale()))
        self.tabs.setTabText(0, tr("Steps"))
        self.tabs.setTabText(1, tr("Analysis"))
        self._show_texts()

    def _drop_lens(self) -> None:
        if self.analyst.lens_name:
            self.analyst.choose_lens("")

    def _clock_moved(self) -> None:
        self._drop_lens()
        self.view.viewport().update()

    def _run_changed(self) -> None:
        self._drop_lens()
        self._hide_empty_column()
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
