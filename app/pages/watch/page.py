"""The Watch page: one maze, one run, and the reason for each step."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from app.canvas.legend import TREE, Legend, LegendKey, cheapest_key, search_keys
from app.canvas.overlays import cheapest_path
from app.canvas.picture import Overlay
from app.canvas.search_overlays import has_contours
from app.canvas.tile_description import name_tile
from app.canvas.view import MazeView
from app.pages.editor.document import Document, MazeOrigin
from app.pages.editor.editor import Editor, Tools
from app.pages.inspector.inspector import Inspector
from app.pages.page import Commands, MazePage
from app.pages.playback.clock import REST_MILLISECONDS, SCENE_SECONDS
from app.pages.playback.playback_bar import PlaybackBar
from app.pages.watch.analysis_controller import AnalysisController
from app.pages.watch.analysis_panel import AnalysisPanel
from app.pages.watch.banner_text import INVITATION, BannerText, report, suggestion
from app.pages.watch.columns import Columns
from app.pages.watch.path_comparison import PathComparison
from app.pages.watch.run_controller import RunController
from app.pages.watch.sidebar import Sidebar
from app.widgets.banner import Banner
from app.widgets.controls import boxed, column, filling, row, single_shot
from app.widgets.dialogs import ask, attempt, show_error
from app.widgets.forms import form_layout, spin_box
from app.widgets.settings import is_set
from app.widgets.translation import tr
from core.algorithms import Choice, StateView
from core.errors import LabyrintheError
from core.generators.finishing import Finish
from core.generators.open_field import is_open_ground
from core.replay.playhead import BEGINNING, Moment
from core.runs import Carving, Recipe
from core.scene import LENSES, Look, Scene
from core.shapes import MAX_SIDE
from core.text import Text


class WatchPage(MazePage):
    reported = Signal()  # `status` has changed
    stroke_ended = Signal()
    preview_wanted = Signal(Path)
    report: BannerText  # what the banner says

    def __init__(self, document: Document, tools: Tools) -> None:
        super().__init__()
        self._document, self.runs = document, RunController(self, document)
        self.clock, self.worker = self.runs.clock, self.runs.worker
        self.analyser = AnalysisController(self, document, more_urgent=self.worker)
        self.sidebar = Sidebar(self.generate, self.solve)
        self.banner, self.view, self.legend = Banner(detail_lines=2), MazeView(), Legend(rows=2)
        self._on_click: Callable[[int], None] | None = None  # while a question is being asked
        self.editor = Editor(self.view, document, tools, self._is_locked)
        self.inspector = Inspector(self.clock)
        self.analysis = AnalysisPanel(self.analyser, self._choose_highlight)
        self.playback_bar = PlaybackBar(self.clock)
        self.path_comparison = PathComparison(self, self.runs)
        self._overlays: dict[str, tuple[list[Overlay], Overlay]] = {}  # each with its layer
        self._hovered: int | None = None
        self._announcer: Callable[[], BannerText] | None = None
        self.shows_tree = self._is_challenge = False
        self._maze = boxed(column(self.banner, self.view, self.legend, spacing=0))
        self._maze_slot, self._bar_slot = column(self._maze), column(self.playback_bar)
        self.splitter = Columns(self.sidebar, boxed(self._maze_slot), self.inspector, self.analysis)
        self.setLayout(column(filling(self.splitter, 240), self._bar_slot, spacing=0))

        self._resting = single_shot(self, REST_MILLISECONDS, self._inspect)
        self.workers = self.worker, self.analyser.worker, self.analyser.highlight_worker
        self.runs.changed.connect(self._run_changed)
        self.path_comparison.changed.connect(self._show_cheapest)
        self.analyser.changed.connect(self._show_picture)
        self.analyser.highlight_worker.failed.connect(self._highlight_failed)
        self.clock.moved.connect(self._clock_moved)
        self.clock.eased.connect(self.view.ease)
        document.look_changed.connect(self._show_search)
        document.saved.connect(self.refresh_look)
        self.inspector.tile_hovered.connect(self.view.point_at)
        self.view.menu_wanted.connect(self._show_tile_menu)
        self.view.hovered.connect(self._hover)
        self.view.clicked.connect(lambda place: self._on_click and self._on_click(place))
        self.view.pen_up.connect(self.stroke_ended)
        self.sidebar.solver.changed.connect(self._solver_changed)
        self.sidebar.generator.changed.connect(self._generator_changed)
        document.replaced.connect(self._maze_replaced)
        self.refresh_look()

    # What the school's features ask of it

    def generate_with(self, choice: Choice, *, at: Moment | None = None) -> None:
        """Run a user's generator, with the form's size and seed and no finishing."""
        # Loops that a braid adds would pass for the program's own.
        self.sidebar.finishing.show_finish(Finish())
        self.sidebar.generator.show_choice(choice)
        self.runs.generate(replace(self.recipe, choice=choice), at=at)

    def lend_maze(self, maze_slot: QBoxLayout, bar_slot: QBoxLayout) -> None:
        """Move the maze and the playback bar into another page, until Watch is shown again."""
        for slot, widget in (maze_slot, self._maze), (bar_slot, self.playback_bar):
            if slot.indexOf(widget) < 0:
                self._drop_highlight()
                slot.addWidget(widget)
                widget.show()
                self.refresh_look()

    def show_overlay(
        self,
        name: str,
        overlay: Overlay | None,
        keys: Sequence[LegendKey] = (),
        *,
        is_under: bool = False,
    ) -> None:
        """Draw over the maze or under its walls, with a legend. None removes what had that name."""
        if name in self._overlays:
            layer, old = self._overlays.pop(name)
            layer.remove(old)
        if overlay:
            layer = self.view.underlays if is_under else self.view.overlays
            self._overlays[name] = layer, overlay
            layer.append(overlay)
        self.legend.set_keys(name, keys)
        self.view.redraw()

    def announce(self, announcer: Callable[[], BannerText] | None) -> None:
        """Give the banner its words, while there is no run and no highlight."""
        self._announcer = announcer
        self.refresh_look()

    def ask_question(self, panel: QWidget, on_click: Callable[[int], None]) -> None:
        """Show a panel above the inspector, hide the answer, and report clicks on places."""
        self._on_click = on_click
        self.runs.hide_solution(True)
        self.inspector.hide_answer(True)
        self.splitter.show_aside(panel)

    def end_question(self) -> None:
        self._on_click = None
        self.runs.hide_solution(self._is_challenge)
        self.inspector.hide_answer(False)
        self.splitter.show_aside(None)

    # What the window asks of it

    @property
    def views(self) -> list[MazeView]:
        return [self.view]

    @property
    def can_be_drawn_on(self) -> bool:
        return True

    def commands(self) -> Commands:
        has_robot = self.runs.playhead and self.runs.playhead.state_view is StateView.PLAN
        return {
            "generate": self.generate,
            "solve": self.solve,
            "run_to": self.ask_for_place,
            "next_surprise": self.runs.go_to_next_surprise if has_robot else None,
        }

    @property
    def is_idle(self) -> bool:
        return not (self.runs.playhead or self._announcer)

    @property
    def recipe(self) -> Recipe:
        return self.sidebar.recipe

    @property
    def solver(self) -> Choice:
        return self.sidebar.solver.choice

    @property
    def choices(self) -> list[Choice]:
        """The algorithm that is running, if there is one, and then those in the forms."""
        playhead = self.runs.playhead
        running = [playhead.run.choice] if playhead else []
        return [*running, self.solver, self.sidebar.generator.choice]

    def status(self) -> tuple[str, str]:
        """The status bar's two texts: the maze with the tile under the pointer, and the verdict."""
        picture, analysis = self.view.picture, self.analyser.analysis
        facts = [tr(picture.maze.shape.size_text)]
        if analysis and not self.runs.is_carving:
            facts.append(tr("perfect") if analysis.perfect else tr("not perfect"))
        if self._hovered is not None and self._hovered < len(picture.maze.tiles):
            facts.append(name_tile(picture, self._hovered))
        playhead = self.runs.playhead
        return " · ".join(facts), self.report.headline if playhead and playhead.outcome else ""

    def use_actions(self, actions: Mapping[str, QAction]) -> None:
        """Give some of the window's actions their controls on this page."""
        self.playback_bar.add_action(actions["explain"])
        self.playback_bar.add_action(actions["predict"])
        sidebar = self.sidebar
        sidebar.costs.setDefaultAction(actions["cost_shading"])
        sidebar.parents.setDefaultAction(actions["parents"])
        sidebar.defeat_wanted.connect(actions["defeat"].trigger)
        sidebar.moves.activated.connect(lambda: actions[f"moves:{sidebar.moves.key}"].trigger())

    def remember(self) -> None:
        self.sidebar.remember()

    def set_presenting(self, is_presenting: bool) -> None:
        self.inspector.set_presenting(is_presenting)
        self.splitter.set_presenting(is_presenting)

    def show_analysis(self) -> None:
        self.splitter.tabs.setCurrentIndex(1)

    def show_tree(self, shows_tree: bool) -> None:
        self.shows_tree = shows_tree
        self.view.show_tree(shows_tree)
        self.legend.set_keys("tree", TREE if shows_tree else [])

    def stop(self) -> None:
        self.runs.stop()
        if self.analyser.worker.busy or self.analyser.highlight_name:
            self.analyser.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.lend_maze(self._maze_slot, self._bar_slot)

    def scene(self) -> Scene:
        """Capture what is on screen."""
        document, playhead = self._document, self.runs.playhead
        look = Look(
            document.block_walls,
            cheapest=self.path_comparison.wants_cheapest,
            tree=self.shows_tree,
            lens=self.analyser.highlight_name,
        )
        scene = Scene(document.maze, look=document.with_overlays(look), camera=self.view.camera)
        if playhead is None:
            return scene
        run = playhead.run
        if isinstance(run, Carving):
            return replace(scene, source=run.recipe, moment=playhead.moment)
        return replace(scene, choices=(run.choice,), moment=playhead.moment)

    def show_scene(self, scene: Scene) -> None:
        """Show a scene of one run at most. The maze that was open can be had back by Undo."""
        document = self._document
        self.stop()
        if isinstance(scene.source, Recipe):
            document.set_block_walls(scene.look.block_walls)
            recipe = scene.source
            if scene.choices:
                recipe = replace(recipe, choice=scene.choices[0])
            self.sidebar.show_recipe(recipe)
            origin = MazeOrigin(title=scene.title, is_supplied=True)
            self.runs.generate(recipe, at=scene.moment, origin=origin)
        else:
            document.supply(scene.source, scene.title, scene.look.block_walls)
            if scene.choices:
                self.solve(scene.choices[0], at=scene.moment)
        self.view.set_camera(scene.camera)
        self.worker.hurry(SCENE_SECONDS)
        document.show_search(parents=scene.look.parents, cost_shading=scene.look.cost_shading)
        self.show_tree(scene.look.tree)
        self.path_comparison.want_cheapest(scene.look.cheapest)
        if scene.look.lens in LENSES:
            self.analyser.choose_highlight(scene.look.lens)

    # Commands

    def generate(self) -> None:
        self._document.set_block_walls(is_set("block_walls"))
        attempt(self, lambda: self.runs.generate(self.sidebar.next_recipe()))
        self.view.setFocus()

    def solve(self, choice: Choice | None = None, *, at: Moment | None = None) -> None:
        """Run this solver, or the one in the form. It plays, or pauses `at` a moment."""
        if choice:
            self.sidebar.solver.show_choice(choice)
            self.sidebar.refresh_look()
        self.runs.solve(self.sidebar.solver.choice, at=at)
        self.view.setFocus()

    def ask_for_place(self) -> None:
        """Ask for a place by its two numbers, and run to it."""
        first = spin_box(Text("Its first number"), 0, MAX_SIDE, 1)
        second = spin_box(Text("Its second number"), 0, MAX_SIDE, 1)
        form = form_layout((Text("Place"), boxed(row(first, second))))
        ask(self, Text("Run to this place"), form)
        self.run_to(self.view.picture.maze.index(first.value(), second.value()))

    def _is_locked(self) -> bool:
        return self.runs.is_carving or self._on_click is not None

    def _hover(self, tile: int | None) -> None:
        self._hovered = tile
        self.reported.emit()

    def _solver_changed(self) -> None:
        """Solve again. A run that had not begun, or is being predicted, waits again."""
        runs = self.runs
        if runs.playhead and not runs.playhead.is_carving:
            if self._on_click or not (self.clock.position or self.clock.is_playing):
                runs.solve(self.solver, at=BEGINNING)
            elif has_contours(runs.playhead.maze):  # open ground
                runs.solve_at_once(self.solver)
            else:
                runs.solve(self.solver)
        elif runs.live_solver:
            runs.solve_at_once(self.solver)
        self.changed.emit()

    def _generator_changed(self) -> None:
        if self.runs.playhead and self.runs.playhead.is_carving:
            self.runs.stop()

    def _choose_highlight(self, name: str) -> None:
        self.clock.pause()
        self.analyser.choose_highlight(name)

    def _highlight_failed(self, error: LabyrintheError) -> None:
        self.analyser.choose_highlight("")
        show_error(self, error)

    def _show_tile_menu(self, tile: int, where: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Run to Here"), lambda: self.run_to(tile))
        menu.popup(where)

    def run_to(self, tile: int) -> None:
        if not self.runs.playhead:
            self.solve(at=BEGINNING)
        self.runs.run_to(tile)

    # Showing

    def _drop_highlight(self) -> None:
        if self.analyser.highlight_name:
            self.analyser.choose_highlight("")

    def _clock_moved(self) -> None:
        self._drop_highlight()
        self.view.redraw()
        self.refresh_look()

    def _run_changed(self) -> None:
        self._drop_highlight()
        self.splitter.set_has_run(bool(self.runs.playhead or self.runs.live_solver))
        self._show_moves()
        self._show_picture()
        self.changed.emit()

    def _maze_replaced(self) -> None:
        origin = self._document.origin
        self.view.show_backdrop(origin.backdrop)
        is_field = is_open_ground(self._document.maze) and not origin.recipe
        self.sidebar.fold_generator("open ground", is_field)
        self._show_moves()
        # Undo or another page has brought this maze. A run here was started from the form itself.
        if origin.recipe and not (self.runs.playhead or origin.recipe.choice.algorithm.is_program):
            self.sidebar.show_used_recipe(origin.recipe)

    def _show_moves(self) -> None:
        playhead = self.runs.playhead
        maze = playhead.maze if playhead and playhead.is_carving else self._document.maze
        self.sidebar.show_maze(maze, self._document.possible_offers)

    def _show_picture(self) -> None:
        if self.analyser.highlight:
            self.view.show_picture(self.analyser.highlight)
        else:
            self.view.show_subject(self.runs.subject)
        self.refresh_look()

    def set_challenge(self, is_on: bool) -> None:
        """Keep the verdict out of the banner during a challenge: the lesson gives its own."""
        self._is_challenge = is_on
        self.runs.hide_solution(is_on or self._on_click is not None)
        self.refresh_look()

    def _show_search(self) -> None:
        self.view.show_search(self._document.shows_parents, self._document.shades_costs)
        self.refresh_look()

    def _inspect(self) -> None:
        self.inspector.inspect(self.runs.playhead)

    def refresh_look(self) -> None:
        """Bring the inspector, the legend and the banner up to date."""
        runs, analyser, comparison = self.runs, self.analyser, self.path_comparison
        if self.editor.is_in_stroke:  # rebuilding a heap costs as much as its search
            self._resting.start()
        else:
            self._inspect()
        self.legend.explain([self.view.picture])
        self.legend.set_keys("search", search_keys([self.view.picture], self.view.item.style))
        self.report = report(runs, analyser, comparison.other_figure, self._is_challenge)
        if self._announcer and not (runs.playhead or analyser.highlight):
            self.report = self._announcer()
        if self._maze_slot.indexOf(self._maze) < 0 and self.report.detail == tr(INVITATION):
            # The maze is on the Code page, which has no Solve button.
            self.report = self.report._replace(detail=tr("Press F5 to run the program."))
        self.banner.say(*self.report)
        preview = None if self._announcer else self.preview_wanted.emit
        exchange = self._document.offer_to_exchange_ends(self.report.detail)
        self.banner.propose(suggestion(runs, analyser, comparison, self.solve, preview), exchange)
        self.reported.emit()

    def _show_cheapest(self) -> None:
        if (path := self.path_comparison.cheapest) is None:
            self.show_overlay("cheapest", None)
        else:
            self.show_overlay("cheapest", cheapest_path(path), [cheapest_key(self.view.picture)])
        self.refresh_look()
