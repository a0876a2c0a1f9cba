"""A printable PDF of mazes, followed by their answers."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QPainter

from app.canvas.picture import Picture, RunPicture, Style
from app.export import stills
from app.export.poster import VECTOR_SCALE, Poster, draw_caption
from app.widgets.palette import PAPER
from app.widgets.words import tr
from core.algorithms import Option, Value
from core.catalogue import SOLVERS
from core.errors import SizeError
from core.maze import ENTRY_COST, Tile
from core.runs import SEED, Recipe
from core.scene import Scene
from core.text import Text
from core.work import Job, part

MAX_CELLS, MAX_TITLE = 150, 120
_GRIDS = {"1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)}
OPTIONS = (
    Option("count", "Mazes", "How many mazes there are", 4, limits=(1, 500)),
    Option("per-page", "Per page", "How many mazes go on a page", "2", choices=tuple(_GRIDS)),
    Option("paper", "Paper", "The size of the paper", "a4", choices=tuple(stills.PAPERS)),
)
_PRICED = Tile.FLOOR, Tile.TRAP, Tile.DARK, Tile.SECRET
_STYLE = Style(PAPER, exploration=False)


@dataclass(frozen=True)
class Worksheet:
    """The first maze follows `recipe`, and each of the others takes the next seed."""

    recipe: Recipe
    title: str
    count: int
    per_page: str
    paper: str

    def __post_init__(self) -> None:
        values: tuple[Value, ...] = self.count, self.per_page, self.paper
        for option, value in zip(OPTIONS, values, strict=True):
            option.parse(value)
        SEED.parse(self.recipe.seed + self.count - 1)
        if max(self.recipe.columns, self.recipe.rows) > MAX_CELLS:
            raise SizeError(
                Text("A worksheet's mazes are limited to {limit} cells a side.", limit=MAX_CELLS)
            )
        if len(self.title) > MAX_TITLE:
            raise SizeError(Text("The title is limited to {limit} characters.", limit=MAX_TITLE))

    def pdf(self) -> Job[bytes]:
        buffer = QBuffer()
        writer = stills.pdf_writer(buffer, self.title, stills.page(self.paper))
        with QPainter(writer) as painter:
            for done in range(2 * self.count):
                is_answer, number = divmod(done, self.count)
                slot = number % int(self.per_page)
                if not slot:
                    if done:
                        writer.newPage()
                    self._draw_heading(painter, bool(is_answer))
                drawing = self._draw_maze(
                    painter, number, self._area(painter, slot), bool(is_answer)
                )
                yield from part(drawing, done, 2 * self.count)
        return stills.pdf_bytes(buffer)

    def _draw_heading(self, painter: QPainter, is_answer: bool) -> None:
        page, title = painter.viewport(), stills.printable(self.title)
        heading = tr("{title}: answers", title=title) if is_answer else title
        draw_caption(
            painter, QRect(0, 0, page.width(), page.height() // 22), heading, PAPER.text, bold=True
        )
        if self.recipe.finish.specials:
            line = QRect(0, page.height() // 24, page.width(), page.height() // 48)
            draw_caption(painter, line, self._costs(), PAPER.muted, bold=False)

    def _costs(self) -> str:
        return tr(
            "Find the cheapest way. A step costs {floor}, but {trap} onto spikes, "
            "{dark} onto a moon and {secret} onto a star.",
            **{tile.name.lower(): ENTRY_COST[tile] for tile in _PRICED},
        )

    def _area(self, painter: QPainter, slot: int) -> QRect:
        page, (columns, rows) = painter.viewport(), _GRIDS[self.per_page]
        top = page.height() // 16
        width, height = page.width() // columns, (page.height() - top) // rows
        return QRect(slot % columns * width, top + slot // columns * height, width, height)

    def _draw_maze(self, painter: QPainter, number: int, area: QRect, is_answer: bool) -> Job[None]:
        # The answer key makes each maze again from its seed, so that memory holds only one.
        recipe = replace(self.recipe, seed=self.recipe.seed + number)
        (carving,) = Scene(recipe).carvings(budget=0)
        maze = yield from part(carving.complete(), 0, 3)
        picture = Picture(maze)
        if is_answer:
            (answer,) = yield from part(
                Scene.counted_as(maze, SOLVERS.choose("astar")).reach(), 1, 3
            )
            picture = RunPicture(answer)

        line = painter.viewport().height() // 48
        poster = Poster([picture], _STYLE, self.title)
        used = poster.size(VECTOR_SCALE).scaled(
            area.size() - QSize(0, 2 * line), Qt.AspectRatioMode.KeepAspectRatio
        )
        top = area.y() + (area.height() - used.height() - line) // 2
        yield from part(
            poster.paint_vectors(painter, QRect(area.x(), top, area.width(), used.height())), 2, 3
        )
        text = tr(
            "Maze {number} · {algorithm} · {columns} × {rows} · seed {seed}",
            number=number + 1,
            algorithm=recipe.choice,
            columns=recipe.columns,
            rows=recipe.rows,
            seed=recipe.seed,
        )
        draw_caption(
            painter,
            QRect(area.x(), top + used.height(), area.width(), line),
            text,
            PAPER.muted,
            bold=False,
        )
