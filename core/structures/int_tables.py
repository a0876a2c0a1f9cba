"""One integer for each tile, quick to read and write in a loop."""

import numpy as np

NONE = -1
INFINITE = 2**62


def tile_table(size: int, first: int = NONE) -> memoryview:
    """Make a table of tiles or of small counts, filled with `first`."""
    return np.full(size, first, np.int32).data


def cost_table(size: int) -> memoryview:
    """Make a table of costs, all `INFINITE` at first."""
    return np.full(size, INFINITE, np.int64).data


def sparse_table(size: int) -> memoryview:
    """Make a table of 0s that takes memory only where it is used, for a few tiles of many."""
    return np.zeros(size, np.int64).data
