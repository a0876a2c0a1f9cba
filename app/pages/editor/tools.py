"""The tool in hand, which every canvas that can be drawn on shares."""

from PySide6.QtCore import QObject, Signal

from core.maze import Tile

MAX_WIDTH = 15


class Tools(QObject):
    """Move, Wall or Terrain. A tool is the kind of tile that it draws, and Move is None."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.current: Tile | None = None
        self.brush = Tile.FLOOR  # what Terrain paints: floor stands for ground that costs `cost`
        self.cost, self.width = 5, 3  # the width is in places, and only for a cost

    def choose(self, tool: Tile | None) -> None:
        self.current = tool
        if tool is not None and tool is not Tile.WALL:
            self.brush = tool
        self.changed.emit()
