"""The Compare page: algorithms race side by side."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QShowEvent

from app.canvas.view import MazeView
from app.pages.compare.panes import MIN_PANES, Pane
from app.pages.compare.race import Race
from app.pages.compare.race_controls import CLASSICS, REGISTRIES, Classic, RaceControls
from app.pages.compare.race_view import RaceView
from app.pages.editor.document import Document, MazeOrigin
from app.pages.editor.editor import Editor, Tools
from app.pages.page import MazePage
from app.pages.playback.clock import FLICKER_SECONDS, SCENE_SECONDS, SMALL_MAZE
from app.pages.playback.playback_bar import PlaybackBar
from app.widgets.controls import column, filling
from app.widgets.dialogs import attempt, wait_for
from app.widgets.settings import recall, settings
from app.widgets.translation import tr
from app.widgets.worker import SMALL_CHUNK
from core.algorithms import Choice
from core.catalogue import GENERATORS, SOLVERS
from core.errors import LabyrintheError
from core.generators.open_field import is_open_ground
from core.maze import Maze
from core.replay.playhead import END, Moment
from core.runs import Recipe
from core.scene import MAX_PANES, Look, Scene
from core.shapes import Need, Unit
from core.text import Text
from core.work import finish


class ComparePage(MazePage):
    def __init__(self, document: Document, tools: Tools) -> None:
        super().__init__()
        self._document, self._tools = document, tools
        self._is_stale, self._is_presenting, self._is_bare = True, False, False
        self.race = Race(self)
        self.clock, self.worker = self.race.clock, self.race.worker
        self.workers = [self.worker]
        self.controls = RaceControls(self._add_pane, partial(attempt, self, self._make_maze))
        self.display = RaceView(self.race, document)
        self.grid, self.banner = self.display.grid, self.display.banner
        display = filling(self.display, 340)
        self.setLayout(column(self.controls, display, PlaybackBar(self.clock), spacing=0))

        self.controls.classic_chosen.connect(self.set_up_classic)
        self.controls.kind.currentIndexChanged.connect(self._kind_chosen)
        self.controls.recipe_changed.connect(self._recipe_changed)
        document.edited.connect(self._maze_edited)
        self.grid.pane_added.connect(self._connect_pane)
        document.replaced.connect(self._maze_changed)
        self.race.restarted.connect(self.changed)
        recalled = recall("race", _read_race, None)
        self.set_up(*recalled or ("solvers", _usual_solvers(is_open=False)))
        self._was_open_ground: bool = False  # what the panes were chosen for

    # What the window asks of a page

    @property
    def views(self) -> list[MazeView]:
        return self.display.views

    @property
    def can_be_drawn_on(self) -> bool:
        return self.controls.registry is SOLVERS

    @property
    def hides_the_open_maze(self) -> bool:
        return self.views[0].picture.is_carving

    def stop(self) -> None:
        self.race.stop()

    def offer_programs(self, programs: Sequence[Choice]) -> None:
        self.grid.offer(programs)

    def set_presenting(self, is_presenting: bool) -> None:
        self._is_presenting = is_presenting
        self.controls.setHidden(is_presenting)
        self.display.figures.setHidden(is_presenting or self._is_bare)
        for pane in self.grid.panes:
            pane.set_presenting(is_presenting)

    def remember(self) -> None:
        if all(pane.form.is_built_in for pane in self.grid.panes):
            race = [self.controls.kind.key, *map(str, self.grid.choices)]
            settings().setValue("race", json.dumps(race))

    def scene(self) -> Scene:
        choices, look = tuple(self.grid.choices), Look(self._document.block_walls)
        moment = END if self.clock.at_end else Moment(self.clock.position)
        if self.controls.registry is SOLVERS:
            maze = self._document.drawn
            if any(each.algorithm.reading is Unit.TILE for each in choices):
                maze = self._document.maze  # a program's places are never renamed
            scene = Scene.counted_as(maze, *choices)
        else:
            scene = Scene(self.controls.recipe(choices[0]), choices, look)
        look = self._document.with_overlays(scene.look)
        return replace(scene, look=look, moment=moment, camera=self.views[0].camera)

    def show_scene(self, scene: Scene, *, is_bare: bool = False) -> None:
        """Show a race, paused at its moment. If it has a note, that stands in the banner."""
        self._is_bare = is_bare
        self._document.show_search(parents=scene.look.parents, cost_shading=scene.look.cost_shading)
        if isinstance(scene.source, Recipe):
            self._document.set_block_walls(scene.look.block_walls)
            self.controls.show_kind("generators")
            self.controls.show_recipe(scene.source)
        else:
            self.controls.show_kind("solvers")
            self._document.supply(scene.source, scene.title, scene.look.block_walls)
        self.grid.fill(self.controls.registry, scene.choices)
        self._was_open_ground = is_open_ground(self._document.maze)
        self._start(scene)

    # Setting a race up

    def set_up(self, kind: str, choices: Sequence[Choice]) -> None:
        self._was_open_ground, self._is_bare = is_open_ground(self._document.maze), False
        self.controls.show_kind(kind)
        self.grid.fill(self.controls.registry, choices)
        self.restart()

    def set_up_classic(self, classic: Classic) -> None:
        """Race on the user's own maze if one is open, or else on one that makes the point."""
        if classic.recipe and not self._document.is_users_own:
            (carving,) = Scene(classic.recipe).carvings(budget=0)
            self._document.supply(finish(carving.complete()), tr(classic.name))
        choices = map(REGISTRIES[classic.kind].choose, classic.spellings)
        offers = self._document.drawn.shape.offers
        self.set_up(classic.kind, [each for each in choices if not each.algorithm.lack(offers)])

    def restart(self) -> None:
        self._start(None)

    def _maze_edited(self) -> None:
        """Show the whole new race at once, so that it follows the pointer."""
        self._start(None, is_edit=self.can_be_drawn_on and self.isVisible())

    def _connect_pane(self, pane: Pane) -> None:
        def is_locked() -> bool:
            is_open_maze = pane.view.picture.maze.shape == self._document.drawn.shape
            return not (self.can_be_drawn_on and is_open_maze)

        Editor(pane.view, self._document, self._tools, is_locked)
        pane.form.changed.connect(self.restart)
        pane.keep_wanted.connect(lambda: self._keep(pane))
        pane.close_wanted.connect(lambda: self._remove_pane(pane))

    def _start(self, asked: Scene | None, *, is_edit: bool = False) -> None:
        """Start the race again. Out of sight, only drop the old one, and wait to be shown."""
        self.display.asked, self._is_stale, self.display.problem = asked, not self.isVisible(), None
        self.controls.add.setEnabled(len(self.grid.panes) < MAX_PANES)
        self.display.is_following_edits = is_edit
        if not is_edit:
            self.controls.describe(self._document)
        self.set_presenting(self._is_presenting)
        for pane in self.grid.panes:
            if pane.form.choice.algorithm.lack(self._offers):  # or it would hold up the others
                pane.form.show_choice(self._not_yet_racing())
                pane.refresh_look()
            pane.form.limit_to(self._offers)
        try:
            playheads = () if self._is_stale else self.scene().start()
            self.race.start(playheads, asked.moment if asked else END if is_edit else None)
        except LabyrintheError as error:
            self.display.problem = error.text
            self.race.start(())
        if asked:
            self.worker.hurry(SCENE_SECONDS)
        elif is_edit and len(self._document.maze.tiles) <= SMALL_MAZE:
            self.worker.hurry(len(self.grid.panes) * FLICKER_SECONDS)

    @property
    def _offers(self) -> frozenset[Need]:
        is_solving = self.controls.registry is SOLVERS
        return self._document.possible_offers if is_solving else self.controls.cells.button.offers

    def _maze_changed(self) -> None:
        if self.controls.registry is SOLVERS and not self._choose_solvers_for_maze():
            self.restart()

    def _choose_solvers_for_maze(self) -> bool:
        """Change solvers if the maze has become open ground, or ceased to be. Says if it did."""
        if not self.isVisible():  # it is asked again when the page is shown
            return False
        is_open = is_open_ground(self._document.maze)
        if is_open == self._was_open_ground:
            return False
        self.set_up("solvers", _usual_solvers(is_open=is_open))
        return True

    def _kind_chosen(self) -> None:
        registry = self.controls.registry
        self.set_up(self.controls.kind.key, [registry.choose(name) for name in registry.names[:3]])

    def _not_yet_racing(self) -> Choice:
        racing = {choice.algorithm.name for choice in self.grid.choices}
        registry, offers = self.controls.registry, self._offers
        able = [each.name for each in registry if not each.lack(offers)]
        return registry.choose(min(able, key=lambda name: name in racing))

    def _add_pane(self) -> None:
        self.grid.add(self.controls.registry, self._not_yet_racing())
        self.restart()

    def _remove_pane(self, pane: Pane) -> None:
        self.grid.remove(pane)
        self.restart()

    def _recipe_changed(self) -> None:
        if self.controls.registry is GENERATORS:
            self.restart()

    def _make_maze(self) -> None:
        recipe = self.controls.next_braided_recipe()
        (carving,) = Scene(recipe).carvings(budget=0)
        maze = wait_for(self, Text("Generating…"), carving.complete(SMALL_CHUNK))
        self._document.replace(maze, MazeOrigin(recipe=recipe))

    def _keep(self, pane: Pane) -> None:
        playhead = self.race.playheads[self.grid.panes.index(pane)]
        if isinstance(maze := playhead.trace.result, Maze):
            self.page_wanted.emit("watch")
            self._document.replace(maze)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._choose_solvers_for_maze() and self._is_stale:
            self._start(self.display.asked)


def _usual_solvers(*, is_open: bool) -> list[Choice]:
    names = ("dijkstra", "greedy", "astar") if is_open else CLASSICS[0].spellings
    return list(map(SOLVERS.choose, names))


def _read_race(text: str) -> tuple[str, list[Choice]] | None:
    kind, *spellings = json.loads(text)
    registry = REGISTRIES[kind]
    are_ours = all(each.partition(":")[0] in registry.names for each in spellings)
    is_race = are_ours and MIN_PANES <= len(spellings) <= MAX_PANES
    return (kind, list(map(registry.choose, spellings))) if is_race else None
