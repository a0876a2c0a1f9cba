"""One integer for each tile, quick to read and write in a loop."""

import numpy as np

NONE = -1
INFINITE = 2**62


def tile_table(size: int, first: int = NONE) -> memoryview:
    """A table of tiles or of small counts, all `NONE` at first unless told."""
    return np.full(size, first, np.int32).data


def cost_table(size: int) -> memoryview:
    """A table of costs, all `INFINITE` at first."""
    return np.full(size, INFINITE, np.int64).data


def sparse_table(size: int) -> memoryview:
    """A table of 0s. The system fills it only where it is used, so it suits a few tiles of many."""
    return np.zeros(size, np.int64).data
