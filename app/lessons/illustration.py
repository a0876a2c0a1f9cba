"""A scene as a handout shows it: its picture, its legend, and a caption that says what happens."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPicture

from app.canvas.legend import CHEAPEST, TREE, Key, draw_legend
from app.canvas.overlays import cheapest_path
from app.canvas.picture import Picture, RunPicture, Style
from app.export.poster import VECTOR_SCALE, Poster
from app.inspector.heap_bench import draw_heap
from app.watch.analyst import make_lens
from app.widgets.palette import PAPER
from app.widgets.words import names_among, title_of, tr
from core.catalogue import SOLVERS
from core.lessons import Bench, Lesson, Slide
from core.narration.sentences import narrate
from core.narration.verdict import verdict
from core.referee import best_for
from core.replay import Playhead
from core.runs import Solving
from core.scene import Scene
from core.work import Job

HEAP_AREA = QRectF(0, 0, 900, 540)


@dataclass(frozen=True)
class MazeIllustration:
    poster: Poster
    caption: str
    keys: Sequence[Key] = ()

    @property
    def aspect(self) -> float:
        size = self.poster.size(VECTOR_SCALE)
        return size.width() / size.height()

    def draw(self, painter: QPainter, area: QRect) -> Job[None]:
        self.poster.check_vector_size()
        return self.poster.paint_vectors(painter, area)

    def draw_legend(self, painter: QPainter, area: QRectF) -> None:
        draw_legend(painter, area, self.poster.pictures, PAPER, self.keys)


@dataclass(frozen=True)
class HeapIllustration:
    sketch: QPicture
    caption = ""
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
        """A heap needs none."""


Illustration = MazeIllustration | HeapIllustration


def sketch_heaps(lesson: Lesson) -> dict[int, Illustration]:
    """By the index of their slide."""
    sketches: dict[int, Illustration] = {}
    for index, slide in enumerate(lesson.slides):
        if isinstance(slide.source, Bench):
            sketch = QPicture()
            with QPainter(sketch) as painter:
                draw_heap(painter, HEAP_AREA, slide.source.outcome, PAPER)
            sketches[index] = HeapIllustration(sketch)
    return sketches


def illustrate(slide: Slide, allowed: Collection[str]) -> Job[Illustration]:
    may_run = all(each in allowed for each in slide.programs)
    scene = slide.scene(with_programs=may_run)
    playheads, look = (yield from scene.reach()), scene.look
    style = Style(PAPER, look.exploration, look.path, numbers=True, tree=look.tree)
    keys = list(TREE) if look.tree else []
    pictures: list[Picture] = [RunPicture(each) for each in playheads]
    maze = pictures[0].maze if pictures else scene.maze
    assert maze is not None
    if look.lens:
        pictures = [(yield from make_lens(look.lens, maze))]
    elif not pictures:
        pictures = [Picture(maze)]
    elif look.cheapest and all(each.is_carving and each.at_end for each in playheads):
        pictures, style = (yield from _solved(playheads)), replace(style, exploration=False)
    elif look.cheapest and playheads[0].outcome:
        style = replace(style, overlays=[cheapest_path((yield from best_for(maze)).path)])
        keys.append(CHEAPEST)

    names = names_among([each.run.choice for each in playheads]) if len(pictures) > 1 else ()
    lines = [line for each in playheads if (line := _account(each))]
    if not may_run:
        lines += [tr("{program} was not run.", program=each) for each in slide.programs]
    return MazeIllustration(Poster(pictures, style, "", names), "\n".join(lines), keys)


def _solved(carvings: Sequence[Playhead]) -> Job[list[Picture]]:
    pictures: list[Picture] = []
    for carving in carvings:
        (solving,) = yield from Scene.counted_as(carving.maze, SOLVERS.choose("astar")).reach()
        pictures.append(RunPicture(solving))
    return pictures


def _account(playhead: Playhead) -> str:
    run, name = playhead.run, title_of(playhead.run.choice)
    if playhead.outcome and isinstance(run, Solving):
        return f"{name} · {tr(verdict(run, playhead.outcome))}"
    if playhead.at_end or not playhead.position:
        return ""
    return f"{name} · {tr(narrate(run, playhead.position).sentence)}"
