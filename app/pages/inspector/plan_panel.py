"""The queue of D* Lite: the places that are out of date, with their two costs."""

from PySide6.QtGui import QPainter

from app.canvas.tile_description import cost_text
from app.pages.inspector.panel import TITLE, Panel
from app.widgets.translation import number, tr
from core.maze import place
from core.replay import Playhead
from core.text import Text

PER_ROW, ROWS, ROW = 2, 3, 2.3


class PlanPanel(Panel):
    lines = TITLE + ROW, TITLE + ROWS * ROW

    def __init__(self) -> None:
        tip = Text(
            "g is the cost to an exit that the robot has noted, and rhs the best that the "
            "neighbours offer now. The key is the lower one, plus the distance to the robot."
        )
        super().__init__(tip)
        self.entries: list[tuple[int, str, str]] = []  # a tile, and the two lines of its box
        self.size_shown = 0

    def inspect(self, playhead: Playhead) -> None:
        queue = [] if playhead.at_end and playhead.trace.overflowed else playhead.robot.queue()
        run, (g, rhs) = playhead.run, playhead.robot.costs
        self.size_shown = len(queue)
        self.entries = []
        for tile, key in queue[: PER_ROW * ROWS]:
            text = tr("{tile}: key {key}", tile=place(run.maze, tile), key=cost_text(run, key))
            costs = f"g {cost_text(run, g[tile])}  ·  rhs {cost_text(run, rhs[tile])}"
            self.entries.append((tile, text, costs))
        self.update()

    def draw(self, painter: QPainter) -> None:
        title = tr("The queue, lowest key first. Entries: {size}", size=number(self.size_shown))
        self.draw_title(painter, title)
        rows = self.rows_within(TITLE, ROW)
        for rank, (tile, text, costs) in enumerate(self.entries[: PER_ROW * rows]):
            box = self.cell(rank, PER_ROW, TITLE * self.line, ROW)
            self.draw_box(painter, box, text, tile, strong=not rank, footnote=costs)
