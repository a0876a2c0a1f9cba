"""A printable PDF of mazes, followed by their answers."""

from dataclasses import dataclass, replace
from math import ceil

from PySide6.QtCore import QBuffer, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter

from app.canvas.picture import Picture, Style
from app.export import image_files, pages
from app.export.poster import VECTOR_SCALE, Poster, best_columns, draw_caption
from app.widgets.palette import PAPER
from app.widgets.translation import tr
from core.algorithms import Option, Value
from core.errors import SizeError
from core.generators import finishing
from core.runs import SEED, Recipe
from core.scene import Scene
from core.shapes import Round
from core.shapes.masks import PAGE_CELLS, size_for
from core.text import Text
from core.work import Job, part

OPTIONS = (
    Option("count", "Mazes", "How many mazes there are", 4, limits=(1, 500)),
    Option(
        "per-page", "Per page", "How many mazes go on a page", "2", choices=("1", "2", "4", "6")
    ),
    Option("paper", "Paper", "The size of the paper", "a4", choices=tuple(image_files.PAPERS)),
)
EASIEST = 0.35  # the sides of the first maze against the last one's, when they rise
LEGIBLE = 1.3  # times the least size that an outline needs


@dataclass(frozen=True)
class Worksheet:
    """The first maze has the seed of `recipe`, and each of the others takes the next."""

    recipe: Recipe
    title: str
    count: int
    per_page: str
    paper: str
    rising: bool = False  # the mazes grow, up to the size of `recipe`
    style: Style = pages.PUZZLE

    def __post_init__(self) -> None:
        values: tuple[Value, ...] = self.count, self.per_page, self.paper
        for option, value in zip(OPTIONS, values, strict=True):
            option.parse(value)
        SEED.parse(self.recipe.seed + self.count - 1)
        across = 2 if self.recipe.shape == Round.name else 1
        if across * max(self.recipe.columns, self.recipe.rows) > PAGE_CELLS:
            raise SizeError(
                Text("A worksheet's mazes are limited to {limit} cells a side.", limit=PAGE_CELLS)
            )
        pages.check_title(self.title)
        self.recipe_of(0)  # the smallest may have no room for its exits

    def recipe_of(self, number: int) -> Recipe:
        last = self.recipe
        size = last.columns, last.rows
        if self.rising and number < self.count - 1:
            least = size_for(last.shape, last.outline, LEGIBLE) if last.outline else (3, 3)
            first = (
                min(side, max(low, EASIEST * side)) for side, low in zip(size, least, strict=True)
            )
            share = number / (self.count - 1)
            columns, rows = (round(a + share * (b - a)) for a, b in zip(first, size, strict=True))
            size = columns, rows
        return replace(last, columns=size[0], rows=size[1], seed=last.seed + number)

    def pdf(self) -> Job[bytes]:
        buffer = QBuffer()
        writer = image_files.pdf_writer(buffer, self.title, image_files.page(self.paper))
        remark = pages.prices() if self.recipe.finish.specials else ""
        with QPainter(writer) as painter:
            for done in range(2 * self.count):
                is_answer, number = divmod(done, self.count)
                slot = number % int(self.per_page)
                if not slot:
                    if done:
                        writer.newPage()
                    heading = tr("{title}: answers", title=self.title) if is_answer else self.title
                    body = pages.draw_heading(painter, painter.viewport(), heading or " ", remark)
                drawing = self._draw_maze(painter, number, self._area(body, slot), bool(is_answer))
                yield from part(drawing, done, 2 * self.count)
        return image_files.pdf_bytes(buffer)

    def _area(self, body: QRect, slot: int) -> QRect:
        count = int(self.per_page)
        columns = best_columns(count, QSizeF(*self.recipe.site.shape.extent), body.size())
        rows = ceil(count / columns)
        width, height = body.width() // columns, body.height() // rows
        return QRect(slot % columns * width, body.y() + slot // columns * height, width, height)

    def _draw_maze(self, painter: QPainter, number: int, area: QRect, is_answer: bool) -> Job[None]:
        # The answer key makes each maze again from its seed, so that memory holds only one.
        recipe = self.recipe_of(number)
        (carving,) = Scene(recipe).carvings(budget=0)
        maze = yield from part(carving.complete(), 0, 3)
        picture = (yield from part(pages.answer_to(maze), 1, 3)) if is_answer else Picture(maze)

        line = painter.viewport().height() // 48
        poster = Poster([picture], self.style, self.title)
        used = poster.size(VECTOR_SCALE).scaled(
            area.size() - QSize(0, 2 * line), Qt.AspectRatioMode.KeepAspectRatio
        )
        top = area.y() + (area.height() - used.height() - line) // 2
        yield from part(
            poster.paint_vectors(painter, QRect(area.x(), top, area.width(), used.height())), 2, 3
        )
        under = QRect(area.x(), top + used.height(), area.width(), line).adjusted(line, 0, -line, 0)
        draw_caption(painter, under, _caption(number, recipe), PAPER.muted, bold=False)


def _caption(number: int, recipe: Recipe) -> str:
    """All that it takes to make the maze again."""
    shape = recipe.site.shape
    facts = [tr("Maze {number}", number=number + 1), str(recipe.choice)]
    if not shape.is_grid:
        facts.append(tr(shape.title).lower())
    facts.append(tr(shape.size_text))
    for option in finishing.OPTIONS:
        if (value := getattr(recipe.finish, option.name)) != option.default:
            facts.append(f"{option.name}={value}")
    return " · ".join([*facts, tr("seed {seed}", seed=recipe.seed)])
