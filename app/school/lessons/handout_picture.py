"""A scene as a handout shows it: its picture, its legend, and a caption that says what happens."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

import numpy as np
from PySide6.QtCore import QLineF, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPicture

from app.canvas.axes import SMALLEST_VIEW, draw_axes, label_some_cells
from app.canvas.bulk_drawing import stroke
from app.canvas.legend import SOLUTION, TREE, LegendKey, cheapest_key, draw_legend, search_keys
from app.canvas.overlays import cheapest_path
from app.canvas.painters.raster import GRID_OPACITY
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection, project
from app.canvas.text_cache import SMALLEST_TEXT, fitted_size, pixel_font
from app.canvas.tile_numbers import shows_numbers
from app.files.export.picture_grid import VECTOR_SCALE, PictureGrid, best_columns, draw_caption
from app.pages.compare.race_text import about_the_maze
from app.pages.inspector.heap_playground import draw_heap
from app.pages.inspector.history_panel import history_title, waiting_tiles
from app.pages.watch.analysis_controller import make_highlight
from app.widgets.palette import PAPER, mix, translucent
from app.widgets.translation import names_among, number, short_names_among, tr
from core.algorithms import StateView
from core.analysis import analyse
from core.maze import place
from core.narration.sentences import narrate
from core.narration.verdict import verdict
from core.referee import best_for
from core.replay import Playhead
from core.replay.heap import position_in_tree
from core.runs import Solving
from core.scene import find_solution
from core.school.lessons import HeapExample, Lesson, LessonScene, SceneTask
from core.steps import Mark
from core.work import Job, part

HEAP_AREA = QRectF(0, 0, 900, 540)
ROOM = QSize(10, 9)  # the proportions of what a page has left for its picture
NUMBERS_ALONG = 44  # the longer side of a maze, in heights of its numbers
MOST_PLACES_ALONG = 80  # in a larger maze, nobody finds a place by counting
MOST_BOXES, PER_ROW = 15, 8  # four levels of a heap


@dataclass(frozen=True)
class PrintedQueue:
    """A run's heap, queue or history. No widget draws it, since a handout has its own thread."""

    title: str
    labels: list[str]
    is_tree: bool

    @property
    def rows(self) -> int:
        """Its height, with one row for the title."""
        return 2 + self._position(len(self.labels) - 1)[1]

    def draw(self, painter: QPainter, area: QRect) -> None:
        pitch = area.height() / self.rows
        boxes = []
        for x, row in map(self._position, range(len(self.labels))):
            box = QRectF(0, 0, 0.94 * area.width() / PER_ROW, 0.66 * pitch)
            box.moveTo(area.x() + x * area.width() - box.width() / 2, area.y() + (row + 1) * pitch)
            boxes.append(box)
        painter.setPen(QPen(QColor(PAPER.muted), pitch / 40))
        painter.setFont(pixel_font(0.45 * pitch))
        painter.drawText(area, Qt.AlignmentFlag.AlignHCenter, self.title)
        for slot in range(1, len(boxes) if self.is_tree else 0):
            painter.drawLine(QLineF(boxes[slot].center(), boxes[(slot - 1) // 2].center()))
        painter.setPen(QPen(QColor(PAPER.text), pitch / 40))
        painter.setBrush(mix(PAPER.floor, PAPER.open, 0.25))
        size = fitted_size(max(self.labels, key=len), 0.9 * boxes[0].width(), 0.42 * pitch)
        painter.setFont(pixel_font(size))
        for box, label in zip(boxes, self.labels, strict=True):
            painter.drawRoundedRect(box, pitch / 8, pitch / 8)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)

    def _position(self, slot: int) -> tuple[float, int]:
        """Give the middle of a box as a share of the width, and its row."""
        if self.is_tree:
            return position_in_tree(slot)
        return (slot % PER_ROW + 0.5) / PER_ROW, slot // PER_ROW


def queue_of(playhead: Playhead) -> PrintedQueue | None:
    """Give what a run under way keeps for later, if the inspector would show it."""
    if playhead.at_end or not playhead.position:
        return None
    maze, size = playhead.maze, playhead.tally.open_size
    if playhead.state_view in (StateView.HEAP, StateView.TABLEAU) and playhead.heap.is_exact:
        labels = [
            f"{tr('{number}', number=playhead.run.shown(priority))}  {place(maze, tile)}"
            for tile, priority in playhead.heap.top(MOST_BOXES)
        ]
        title = tr("The heap, lowest on top. Entries: {size}", size=number(playhead.heap.size))
        return PrintedQueue(title, labels, is_tree=True) if labels else None
    if playhead.state_view in (StateView.QUEUE, StateView.HISTORY):
        labels = [place(maze, tile) for tile in waiting_tiles(playhead, MOST_BOXES)]
        title = history_title(playhead, size)
        return PrintedQueue(title, labels, is_tree=False) if labels else None
    return None


@dataclass(frozen=True)
class MazeIllustration:
    panes: Sequence[PictureGrid]  # of one picture each
    caption: str
    keys: Sequence[LegendKey]
    queue: PrintedQueue | None

    @property
    def _grid(self) -> tuple[int, int]:
        columns = best_columns(len(self.panes), self.panes[0].size(VECTOR_SCALE), ROOM)
        return columns, ceil(len(self.panes) / columns)

    @property
    def aspect(self) -> float:
        size, (columns, rows) = self.panes[0].size(VECTOR_SCALE), self._grid
        return columns * size.width() / (rows * size.height())

    def draw(self, painter: QPainter, area: QRect) -> Job[None]:
        columns, rows = self._grid
        size = QSize(area.width() // columns, area.height() // rows)
        inset = size.width() // 20
        for index, pane in enumerate(self.panes):
            pane.check_vector_size()
            row, column = divmod(index, columns)
            corner = area.topLeft() + QPoint(column * size.width(), row * size.height())
            heading = QRect(corner, QSize(size.width(), area.width() // 28 if pane.title else 0))
            body = QRect(corner, size).adjusted(0, heading.height(), 0, 0)
            yield from part(pane.paint_vectors(painter, body), index, len(self.panes))
            if pane.title:
                room = heading.adjusted(inset, 0, -inset, 0)
                draw_caption(painter, room, pane.title, PAPER.text, bold=True)

    def draw_legend(self, painter: QPainter, area: QRectF) -> None:
        draw_legend(painter, area, [each.pictures[0] for each in self.panes], PAPER, self.keys)


@dataclass(frozen=True)
class HeapIllustration:
    sketch: QPicture
    caption, queue = "", None
    aspect = HEAP_AREA.width() / HEAP_AREA.height()

    def draw(self, painter: QPainter, area: QRect) -> Job[None]:
        yield 0.0
        # Qt plays a picture back at its own size in inches.
        inches = HEAP_AREA.height() / self.sketch.logicalDpiY()
        scale = area.height() / (inches * painter.device().logicalDpiY())
        painter.save()
        painter.translate(area.center().x() - area.height() * self.aspect / 2, area.y())
        painter.scale(scale, scale)
        painter.drawPicture(0, 0, self.sketch)
        painter.restore()

    def draw_legend(self, painter: QPainter, area: QRectF) -> None:
        """Draw nothing: a heap needs no legend."""


Illustration = MazeIllustration | HeapIllustration


def draw_heaps(lesson: Lesson) -> dict[int, Illustration]:
    """Draw each heap example, keyed by the index of its scene."""
    sketches: dict[int, Illustration] = {}
    for index, lesson_scene in enumerate(lesson.scenes):
        if isinstance(lesson_scene.source, HeapExample):
            sketch = QPicture()
            with QPainter(sketch) as painter:
                draw_heap(painter, HEAP_AREA, lesson_scene.source.outcome, PAPER)
            sketches[index] = HeapIllustration(sketch)
    return sketches


def illustrate(lesson_scene: LessonScene, allowed: Collection[str]) -> Job[Illustration]:
    may_run = all(each in allowed for each in lesson_scene.programs)
    scene = lesson_scene.scene(with_programs=may_run)
    playheads, look = (yield from scene.reach()), scene.look
    style = Style(PAPER, look.exploration, look.path, numbers=True, tree=look.tree)
    style = replace(style, parents=look.parents, cost_shading=look.cost_shading)
    choices, is_race = [each.run.choice for each in playheads], len(playheads) > 1
    pictures: list[Picture] = [RunPicture(each) for each in playheads]
    maze = scene.maze or playheads[0].maze
    if look.lens or not pictures:
        pictures = [(yield from make_highlight(look.lens, maze)) if look.lens else Picture(maze)]

    panes, keys = [], dict.fromkeys(TREE if look.tree else ())
    keys |= dict.fromkeys(search_keys(pictures, style))
    for index, picture in enumerate(pictures):
        overlays = []
        if isinstance(picture, RunPicture) and picture.playhead.at_end:
            if picture.is_carving and (is_race or look.cheapest):  # as Compare does
                yield from find_solution(picture.playhead)
                picture.playhead.seek(2 * picture.playhead.length)  # past the end, where it shows
                keys[SOLUTION] = None
            elif look.cheapest:
                overlays.append(cheapest_path((yield from best_for(picture.maze)).path))
                keys[cheapest_key(picture)] = None
        name = short_names_among(choices)[index] if len(pictures) > 1 else ""
        underlays = [partial(_draw_grid_and_axes, picture)]
        layered = replace(style, underlays=underlays, overlays=overlays)
        panes.append(PictureGrid([picture], layered, name))

    lines = []
    for playhead, name in zip(playheads, names_among(choices), strict=True):
        if account := (yield from _caption_of(playhead, is_race)):
            lines.append(f"{name} · {account}")
    if not may_run:
        lines += [tr("{program} was not run.", program=each) for each in lesson_scene.programs]
    if look.exploration and any((each.codes == Mark.OPEN).any() for each in playheads):
        lines.append(tr("In black and white, amber is the darker grey."))
    # The first entry of a queue would be the answer to a prediction.
    may_show_queue = look.exploration and lesson_scene.task != SceneTask.PREDICT
    queue = queue_of(playheads[0]) if may_show_queue and len(playheads) == 1 else None
    return MazeIllustration(panes, "\n".join(lines), list(keys), queue)


def _caption_of(playhead: Playhead, is_race: bool) -> Job[str]:
    run = playhead.run
    if playhead.outcome and isinstance(run, Solving):
        return tr(verdict(run, playhead.outcome))
    if is_race and playhead.at_end and playhead.is_carving:
        return about_the_maze((yield from analyse(playhead.maze)))
    if playhead.at_end or not playhead.position:
        return ""
    return tr(narrate(run, playhead.position).sentence)


def _draw_grid_and_axes(
    picture: Picture, painter: QPainter, view: Projection, style: Style
) -> None:
    longer = max(view.bounds.width(), view.bounds.height())
    if longer > MOST_PLACES_ALONG * view.pitch:
        return
    if not style.tree:
        if view.thin:
            grid = view.wall_lines(np.flatnonzero(view.maze.shape.walls_between(view.maze.places)))
        else:
            grid = view.outlines(view.cells).reshape(-1, 2)
        pen = QPen(translucent(style.palette.wall, 2 * GRID_OPACITY), view.pitch / 60)
        stroke(painter, grid, pen)
    if not (style.tree or shows_numbers(picture, view, style)):
        label_some_cells(painter, view, style.palette)
    # The numbers go round the picture, as they would in a view with room to spare.
    size = max(ceil(longer / NUMBERS_ALONG), SMALLEST_TEXT)
    room = SMALLEST_VIEW * size
    around = view.exposed.adjusted(0, 0, 2 * room, 2 * room)
    painter.translate(-room, -room)
    wider = project(view.maze, view.scale, view.left + room, view.top + room, around)
    draw_axes(painter, wider, style.palette, size)
