"""The one graphics item that is the whole maze."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from app.canvas.axes import axis_text_size, draw_axes, label_some_cells
from app.canvas.backdrop import Backdrop
from app.canvas.overlays import ring
from app.canvas.painting import paint
from app.canvas.picture import Overlay, Picture, Style
from app.canvas.projection import Projection, project
from app.canvas.tile_numbers import shows_numbers
from app.widgets import theme
from app.widgets.palette import LIGHT
from core.shapes import MAX_SIDE, Unit
from core.structures.arrays import Mask

# Badges and the walker's counter may stick out of the maze, by many tiles when zoomed out.
_BOUNDS = QRectF(-MAX_SIDE, -MAX_SIDE, 3 * MAX_SIDE, 3 * MAX_SIDE)


class MazeItem(QGraphicsItem):
    """Paints the maze in device pixels, so that tiles stay crisp. One scene unit is one tile."""

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self.picture = picture
        self.pointed_at: int | None = None
        self.underlays: list[Overlay] = []
        self.overlays: list[Overlay] = []
        self.seen: Mask | None = None
        self.backdrop: Backdrop | None = None
        self.shows_tree = self.shows_parents = False
        self.shades_costs = True

    @property
    def style(self) -> Style:
        """How to draw the picture now. Fog or a backdrop meant for another maze is left out."""
        shape, backdrop, seen = self.picture.maze.shape, self.backdrop, self.seen
        fits = backdrop and shape.unit is Unit.TILE and backdrop.colours.shape[:2] == shape.layout
        return Style(
            LIGHT if fits else theme.current(),  # a picture keeps its colours in either theme
            numbers=True,
            axes=True,
            background=theme.current().backdrop,
            underlays=self.underlays,
            overlays=self.overlays,
            tree=self.shows_tree,
            parents=self.shows_parents,
            cost_shading=self.shades_costs,
            backdrop=backdrop if fits else None,
            seen=seen if seen is not None and len(seen) == shape.size else None,
        )

    def boundingRect(self) -> QRectF:
        return _BOUNDS

    def projection(self, transform: QTransform, viewport: QWidget) -> Projection:
        ratio = viewport.devicePixelRatioF()
        return project(
            self.picture.maze,
            round(transform.m11() * ratio, 9),
            round(transform.dx() * ratio),
            round(transform.dy() * ratio),
            QRect(0, 0, round(viewport.width() * ratio), round(viewport.height() * ratio)),
        )

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        assert widget is not None
        view, ratio = self.projection(painter.worldTransform(), widget), widget.devicePixelRatioF()
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        style = self.style
        paint(painter, self.picture, view, style)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.pointed_at is not None:
            ring(painter, view, self.pointed_at, style.palette.lit, size=1.7)
        draw_axes(painter, view, theme.current(), axis_text_size(ratio))
        if not (style.tree or shows_numbers(self.picture, view, style)):
            label_some_cells(painter, view, style.palette)
