"""Pages for paper: a poster under a heading, or a maze to solve followed by its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QColor, QPagedPaintDevice, QPageLayout, QPainter, QPicture

from app.canvas.picture import Picture, RunPicture, Style
from app.export import image_files
from app.export.poster import Poster, draw_caption, result_of
from app.widgets.palette import PAPER
from app.widgets.translation import tr
from core.algorithms import Option
from core.catalogue import SOLVERS
from core.errors import FileError, OptionError, SizeError
from core.maze import NAMED_COSTS, Maze, Tile
from core.scene import Scene
from core.text import Text
from core.work import Job, part

MAX_TITLE = 120
_WALL_SHARES = {"thin": 0.07, "medium": 0.15, "thick": 0.3}
THICKNESSES = {"thin": Text("thin"), "medium": Text("medium"), "thick": Text("thick")}
THICKNESS = Option(
    "thickness", "Walls", "How thick the walls are", "medium", choices=tuple(THICKNESSES)
)
PUZZLE = Style(PAPER, exploration=False, openings=True)
_PRICED = Tile.FLOOR, Tile.TRAP, Tile.DARK, Tile.SECRET


def with_walls(style: Style, colour: str | None, thickness: str) -> Style:
    """`colour` is a name such as `navy`, or `#rrggbb`. None keeps the palette's."""
    if colour is not None:
        if not QColor.isValidColorName(colour) or QColor(colour).alpha() < 255:
            raise OptionError(
                Text("'{given}' is not a colour such as navy or #1f6f43.", given=colour)
            )
        style = replace(style, palette=replace(style.palette, wall=QColor(colour).name()))
    return replace(style, wall_share=_WALL_SHARES[str(THICKNESS.parse(thickness))])


def check_title(title: str) -> None:
    if len(title) > MAX_TITLE:
        raise SizeError(Text("The title is limited to {limit} characters.", limit=MAX_TITLE))


def prices() -> str:
    return tr(
        "Find the cheapest way. A step costs {floor}, but {trap} onto spikes, "
        "{dark} onto a moon and {secret} onto a star.",
        **{tile.name.lower(): NAMED_COSTS.get(tile, 1) for tile in _PRICED},
    )


def draw_heading(painter: QPainter, page: QRect, heading: str, remark: str) -> QRect:
    """Returns the rest of the page."""
    unit = max(page.width(), page.height()) // 48
    line = QRect(page.x(), page.y(), page.width(), 0)
    for text, height, colour in (heading, 2.2, PAPER.text), (remark, 1, PAPER.muted):
        if text:
            line = QRect(page.x(), line.y() + line.height(), page.width(), int(height * unit))
            draw_caption(painter, line, image_files.printable(text), colour, bold=height > 1)
    return page.adjusted(0, line.y() + line.height() - page.y(), 0, 0)


def answer_to(maze: Maze) -> Job[RunPicture]:
    """Its best path, in the reading that it is given in."""
    (playhead,) = yield from Scene.counted_as(maze, SOLVERS.choose("astar")).reach()
    return RunPicture(playhead)


@dataclass(frozen=True)
class Page:
    poster: Poster
    heading: str = ""
    remark: str = ""

    def __post_init__(self) -> None:
        self.poster.check_vector_size()

    def draw(self, painter: QPainter, area: QRect) -> Job[None]:
        rest = draw_heading(painter, area, self.heading, self.remark)
        return self.poster.paint_vectors(painter, rest)


def puzzle(answer: RunPicture, style: Style, title: str, name: str) -> list[Page]:
    """The maze alone, then with its path, at one size so that the two can be laid together."""
    maze, outcome = answer.maze, answer.playhead.outcome
    assert outcome is not None
    style = replace(style, exploration=False, path=True, tree=False, seen=None)
    heading = tr("{title}: the answer", title=title) if title else tr("The answer")
    task = tr("Find the way from the start to the exit.") if maze.has_even_costs else prices()
    if maze.costs:
        task = tr("Find the cheapest way. The browner the ground, the more a step onto it costs.")
    return [
        Page(Poster([Picture(maze)], style, title or name), title or " ", task),
        Page(Poster([answer], style, title or name), heading, result_of(answer)),
    ]


def pdf(pages: Sequence[Page], layout: QPageLayout | None = None) -> Job[bytes]:
    buffer, first = QBuffer(), pages[0].poster
    writer = image_files.pdf_writer(buffer, first.title, layout or image_files.page("a4", first))
    with QPainter(writer) as painter:
        for number, page in enumerate(pages):
            if number:
                writer.newPage()
            yield from part(page.draw(painter, painter.viewport()), number, len(pages))
    return image_files.pdf_bytes(buffer)


def recorded(pages: Sequence[Page], area: QRect) -> Job[list[QPicture]]:
    """The slow part of printing, which can be cancelled: a printer, once begun, cannot."""
    records = [QPicture() for _ in pages]
    for number, (page, record) in enumerate(zip(pages, records, strict=True)):
        with QPainter(record) as painter:
            yield from part(page.draw(painter, area), number, len(pages))
    return records


def send(records: Sequence[QPicture], printer: QPagedPaintDevice) -> None:
    with QPainter(printer) as painter:
        if not painter.isActive():
            raise FileError(Text("The printer could not be started."))
        # Qt would play them back at their own size in inches, and they are in the printer's dots.
        painter.scale(
            records[0].logicalDpiX() / printer.logicalDpiX(),
            records[0].logicalDpiY() / printer.logicalDpiY(),
        )
        for number, record in enumerate(records):
            if number:
                printer.newPage()
            painter.drawPicture(0, 0, record)
