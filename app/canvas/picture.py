"""What there is to draw: a maze alone, or a playhead."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from PySide6.QtGui import QPainter

from app.canvas.backdrop import Backdrop
from app.canvas.bulk_drawing import Points
from app.canvas.colours import HEAT_BANDS, Scheme, Tint
from app.canvas.projection import WALL_SHARE, Projection
from app.canvas.tile_codes import TileCodes
from app.widgets.palette import Palette
from core.algorithms import StateView
from core.maze import Maze
from core.replay import Playhead
from core.replay.search_tree import REACHING, SearchTree
from core.shapes import Unit
from core.steps import Event, Mark
from core.structures.arrays import Codes, Coordinates, Indices, Mask


@dataclass(frozen=True)
class Style:
    """How to draw a picture."""

    palette: Palette
    exploration: bool = True
    path: bool = True
    numbers: bool = False  # on the tiles, where there is room
    axes: bool = False  # grid lines and numbered axes, where there is room
    tree: bool = False  # the passages as a graph, over faded walls
    parents: bool = False  # an arrow from each place that a search has reached
    cost_shading: bool = True  # its blue by the cost so far
    wall_share: float = WALL_SHARE  # a thin wall's, of the distance between two cells
    openings: bool = False  # gaps in the outer wall and arrows, in place of the ends' badges
    background: str | None = None  # around the maze: an opaque image is quicker to paint
    backdrop: Backdrop | None = None
    seen: Mask | None = field(default=None, compare=False)  # all other places are under fog
    underlays: Sequence[Overlay] = ()  # drawn on the ground, under the path and the signs
    overlays: Sequence[Overlay] = ()  # drawn last


Overlay = Callable[[QPainter, Projection, Style], None]


class Picture:
    fraction = 1.0  # how much of the latest step is shown: less than 1 only while playing
    is_carving = False
    carves_cells = False  # even if it is drawn with block walls

    def __init__(self, maze: Maze, codes: Codes | None = None) -> None:
        self._maze = maze
        self._tile_codes = TileCodes(
            maze.grid if codes is None else codes.reshape(maze.shape.layout)
        )

    @property
    def maze(self) -> Maze:
        return self._maze

    @property
    def tile_codes(self) -> TileCodes:
        return self._tile_codes

    def codes_to_paint(self, scheme: Scheme) -> TileCodes:
        return self.tile_codes

    @property
    def search_tree(self) -> SearchTree | None:
        """The costs and the parents of the search that it shows, if it shows one."""
        return None

    def edit(self, maze: Maze) -> None:
        """Become a maze of the same shape, keeping what is known of the tiles that stay."""
        self._tile_codes.touch(np.flatnonzero(maze.flat != self._maze.flat))
        self._maze, self._tile_codes.codes = maze, maze.grid

    def ease(self, fraction: float) -> None:
        """Show only a fraction of the latest step. A maze alone has no steps."""

    def copy(self) -> Picture:
        """The same picture, free to be drawn in another thread while this one changes."""
        return Picture(self.maze, self.tile_codes.codes)


class LitPicture(Picture):
    """A maze with some of its tiles picked out."""

    def __init__(self, maze: Maze, lit: Mask) -> None:
        super().__init__(maze, _tinted(maze.flat, lit, Tint.LIT))


class HeatPicture(Picture):
    def __init__(self, maze: Maze, distances: Coordinates) -> None:
        self.furthest = float(distances.max())
        bands = distances.clip(0) * ((HEAT_BANDS - 1) / (self.furthest or 1)) + Tint.HEAT
        super().__init__(maze, np.where(distances >= 0, bands.astype(np.uint8), maze.flat))


def _tinted(codes: Codes, mask: Mask, tint: Tint) -> Codes:
    tinted: Codes = np.maximum(codes, mask.view(np.uint8) * np.uint8(tint))
    return tinted


class RunPicture(Picture):
    """A run at its playhead's position. After moving the playhead, just repaint."""

    def __init__(self, playhead: Playhead) -> None:
        super().__init__(playhead.run.maze, playhead.replay.codes)
        self.playhead, self.is_carving = playhead, playhead.is_carving
        self._position, self._clock_fraction = playhead.position, 1.0
        self._under_path: dict[bool, TileCodes] = {}  # by whether the run is at its end
        self._search_tree: SearchTree | None = None
        self._path_on_page: tuple[object, Points] | None = None
        self.carves_cells = self.is_carving and playhead.algorithm.unit is Unit.CELL

    @property
    def maze(self) -> Maze:
        return self.playhead.maze

    @property
    def tile_codes(self) -> TileCodes:
        playhead = self.playhead
        if playhead.at_end and self._final_codes:
            return self._final_codes
        if self._position != playhead.position:
            first, last = sorted((self._position, playhead.position))
            self._tile_codes.touch(playhead.trace.tiles[first:last])
            self._position = playhead.position
        return self._tile_codes

    def codes_to_paint(self, scheme: Scheme) -> TileCodes:
        """Return the codes without the path, unless it is red tiles: a line explores nothing."""
        playhead = self.playhead
        if self.shows_robot:
            return self._robot_codes(scheme)
        if scheme.path_is_red or scheme.walk_is_red or not playhead.path_steps:
            return self.tile_codes
        if playhead.at_end not in self._under_path:
            codes = playhead.codes_before_path().reshape(self.maze.shape.layout)
            self._under_path = {playhead.at_end: TileCodes(codes)}
        return self._under_path[playhead.at_end]

    def _robot_codes(self, scheme: Scheme) -> TileCodes:
        """Return the codes with the places that D* Lite has searched, which no step marks."""
        explored, codes = self.playhead.robot.explored, self.tile_codes.codes.flatten()
        last_replaced = Mark.OPEN if scheme.path_is_red else Mark.PATH
        codes[explored[codes[explored] <= last_replaced]] = Mark.EXPLORED
        return TileCodes(codes.reshape(self.maze.shape.layout))

    @property
    def search_tree(self) -> SearchTree | None:
        run = self.playhead.run
        is_search = run.choice.algorithm.events & REACHING and run.tells_its_open_set
        if not (is_search and self.playhead.position) or self.is_carving or self.has_skipped:
            return None
        self._search_tree = self._search_tree or SearchTree(self.playhead)
        return self._search_tree

    @property
    def shows_robot(self) -> bool:
        """Whether it shows the maze as the robot of D* Lite believes it to be."""
        is_robot = self.playhead.state_view is StateView.PLAN
        return is_robot and self.playhead.position > 0 and not self.has_skipped

    @property
    def has_skipped(self) -> bool:
        """Whether the playhead is past steps that were not recorded, whose details are unknown."""
        playhead = self.playhead
        return playhead.trace.overflowed and (playhead.at_end or bool(self._path_length))

    @property
    def whole_path(self) -> Indices:
        """The path that is being drawn, as far as it is recorded. Empty until it begins."""
        playhead, count = self.playhead, self._path_length
        if self.is_carving:
            return playhead.solution[: None if playhead.solution_share() else 0]
        if playhead.outcome:
            return playhead.outcome.path
        # A run's last steps are always its path.
        return playhead.trace.tiles[playhead.position - count : playhead.length if count else 0]

    @property
    def path_moves(self) -> float:
        """How far along `whole_path` the red has got, in moves."""
        last = len(self.whole_path) - 1
        if self.is_carving:
            return last * self.playhead.solution_share(self._clock_fraction)
        return last if self.playhead.outcome else max(0, self._path_length - 2 + self.fraction)

    @property
    def path(self) -> Indices:
        """The places of the path that the red has reached."""
        return self.whole_path[: int(self.path_moves) + 1]

    @property
    def path_on_page(self) -> Points:
        """The points of `path`, cached between frames since it may have a million places."""
        source = self.playhead.at_end, len(self.whole_path)
        if not self._path_on_page or self._path_on_page[0] != source:
            xs, ys = self.maze.shape.centres(self.whole_path)
            self._path_on_page = source, xs + 1j * ys
        return self._path_on_page[1][: len(self.path)]

    @property
    def _path_length(self) -> int:
        return int(self.playhead.tally.counts[Event.PATH])

    def ease(self, fraction: float) -> None:
        self._clock_fraction = fraction  # a carving's solution grows after its last step
        self.fraction = 1.0 if self.playhead.at_end else fraction

    def copy(self) -> RunPicture:
        return RunPicture(self.playhead.copy())

    @cached_property
    def _final_codes(self) -> TileCodes | None:
        """The codes at the very end, if they differ: why there is no path, or unrecorded steps."""
        ending, maze = self.playhead.ending, self.maze
        assert ending is not None
        codes = ending.codes
        if ending.within_reach is not None:
            codes = _tinted(maze.flat, ending.within_reach, Tint.REACHABLE)
        elif ending.circled is not None:
            codes = _tinted(self.playhead.codes, ending.circled, Tint.LIT)
        elif ending.walk:  # the deleted loops get back the shades of their moves
            codes = self.playhead.codes_before_path()
            codes[self.path] = Mark.PATH
        return None if codes is None else TileCodes(codes.reshape(maze.shape.layout))


def picture_of(subject: Maze | Playhead) -> Picture:
    return Picture(subject) if isinstance(subject, Maze) else RunPicture(subject)
