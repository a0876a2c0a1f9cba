"""The walk as a list of positions, with the loop that is being cut out of it."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from app.canvas.glyphs import round_pen
from app.pages.inspector.panel import ROW, TITLE, Panel
from app.widgets.translation import number, tr
from core.maze import place
from core.replay import Playhead
from core.replay.walk import LoopCut, WalkReplay
from core.text import Text

PER_ROW, ROWS = 5, 4


class Fate(Enum):
    KEPT = auto()
    REVISITED = auto()  # either end of the loop
    DELETED = auto()
    IN_THE_LOOP = auto()
    TO_COME = auto()


class Listed(NamedTuple):
    tile: int
    fate: Fate


def listing(walk: WalkReplay, cut: LoopCut, room: int) -> list[Listed | None]:
    """List up to `room` entries of the walk, with both ends of the loop. None marks a gap."""
    inside = range(cut.first + 1, cut.comeback)
    loop: list[int | None] = [*inside[:room]]
    if len(inside) > (most := room - 4):
        first = min(max(cut.reached - inside.start - most // 2, 0), len(inside) - most)
        loop = [*inside[first : first + most]]
        if first:
            loop[0] = None
        if first + most < len(inside):
            loop[-1] = None

    def at(moment: int, fate: Fate) -> Listed:
        return Listed(int(walk.tiles[moment]), fate)

    def in_loop(moment: int) -> Listed:
        return at(moment, Fate.DELETED if moment <= cut.reached else Fate.IN_THE_LOOP)

    spare = room - 2 - len(loop)
    kept = walk.path[max(0, cut.kept - spare // 2) : cut.kept].tolist()
    to_come = range(cut.comeback + 1, len(walk.tiles))[: spare - len(kept)]
    return [
        *(Listed(tile, Fate.KEPT) for tile in kept),
        at(cut.first, Fate.REVISITED),
        *(None if each is None else in_loop(each) for each in loop),
        at(cut.comeback, Fate.REVISITED),
        *(at(each, Fate.TO_COME) for each in to_come),
    ]


class LoopPanel(Panel):
    lines = 2 * TITLE + 2 * ROW, 2 * TITLE + ROWS * ROW

    def __init__(self) -> None:
        tip = Text(
            "The positions of the walk, in order. Those between two visits of the same "
            "place are struck out."
        )
        super().__init__(tip)
        self._playhead: Playhead | None = None

    def inspect(self, playhead: Playhead) -> None:
        self._playhead = playhead
        self.update()

    def listed(self) -> list[Listed | None]:
        playhead, room = self._playhead, PER_ROW * self.rows_within(2 * TITLE)
        if not (playhead and playhead.walk and playhead.step):
            return []
        walk, step = playhead.walk, playhead.step
        if cut := walk.cut_at(step):
            return listing(walk, cut, room)
        first = max(0, min(step.value - room // 2, len(walk.path) - room))
        return [Listed(tile, Fate.KEPT) for tile in walk.path[first : first + room].tolist()]

    def draw(self, painter: QPainter) -> None:
        playhead, colours = self._playhead, self.colours
        if not (playhead and playhead.walk and playhead.step):
            return
        walk, cut = playhead.walk, playhead.walk.cut_at(playhead.step)
        total = number(len(walk.tiles))
        self.draw_title(painter, tr("The walk, as a list. Positions: {total}", total=total))
        if cut:
            count = number(cut.comeback - cut.first)
            ending = tr("This loop takes out {count} of them.", count=count)
        else:
            ending = tr("No place is there twice. Left: {count}", count=number(len(walk.path)))
        self.draw_title(painter, ending, self.height() - TITLE * self.line)
        tints = {Fate.KEPT: colours.path, Fate.DELETED: colours.border, Fate.TO_COME: colours.line}
        for rank, entry in enumerate(self.listed()):
            box = self.cell(rank, PER_ROW, TITLE * self.line)
            if entry is None:
                self.draw_text(painter, box, "…", colours.muted)
                continue
            tile, fate = entry
            is_strong = fate is Fate.REVISITED if cut else tile == playhead.step.tile
            name = place(playhead.maze, tile)
            self.draw_box(painter, box, name, tile, strong=is_strong, tint=tints.get(fate))
            if fate is Fate.DELETED:
                painter.setPen(round_pen(colours.muted, self.line / 12))
                painter.drawLine(QLineF(box.bottomLeft(), box.topRight()))
