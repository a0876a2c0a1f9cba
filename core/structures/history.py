"""The cells that an exploration may come back to."""

from core.structures.dice import Dice
from core.structures.int_tables import NONE

MAX_RECENT = 1000


class History:
    """Cells in order of arrival. Any entry is dropped in amortised constant time.

    Near the end an entry is simply deleted. Further back that would shift the whole list, so it
    leaves a gap, and the gaps are closed together once they fill half of the list.
    """

    def __init__(self, dice: Dice) -> None:
        self.cells: list[int] = []
        self._dice = dice
        self._gaps = 0

    def newest(self) -> int:
        """Give the slot in `cells` of the newest entry."""
        return len(self.cells) - 1

    def anywhere(self) -> int:
        """Pick the slot of a random entry."""
        while True:
            slot = self._dice.below(len(self.cells))
            if self.cells[slot] != NONE:
                return slot

    def recent(self, count: int) -> int:
        """Pick the slot of one of the newest `count` entries, up to `MAX_RECENT`."""
        return len(self.cells) - 1 - self._dice.below(min(count, len(self.cells)))

    def drop(self, slot: int) -> None:
        cells = self.cells
        if len(cells) - slot <= MAX_RECENT:
            del cells[slot]
        else:
            cells[slot] = NONE
            self._gaps += 1
        if self._gaps and (2 * self._gaps >= len(cells) or cells[-1] == NONE):
            self._close_gaps()

    def _close_gaps(self) -> None:
        cells = self.cells
        while cells and cells[-1] == NONE:
            cells.pop()
            self._gaps -= 1
        if 2 * self._gaps >= len(cells):
            cells[:] = [cell for cell in cells if cell != NONE]
            self._gaps = 0
