"""Connected regions of a grid, found in a few numpy passes."""

import numpy as np
from numpy.typing import NDArray

from core.structures.arrays import Indices, Mask

Labels = NDArray[np.int32]
_BLOCK = 65_536


def label(mask: Mask, *, diagonal: bool = False) -> tuple[Labels, int]:
    """Number the regions of `mask` from 1, with 0 elsewhere. Also returns how many there are."""
    begins_run = mask.copy()
    begins_run[:, 1:] &= ~mask[:, :-1]
    # Row by row, since one long running sum would hold Python's lock throughout.
    runs = np.cumsum(begins_run, axis=1, dtype=np.int32)
    runs[1:] += np.cumsum(runs[:-1, -1:], axis=0)
    count = int(runs[-1, -1])
    runs *= mask

    # Two runs in neighbouring rows first touch where one of them begins.
    touch = mask[:-1] & mask[1:] & (begins_run[:-1] | begins_run[1:])
    lower, upper = [runs[:-1][touch]], [runs[1:][touch]]
    if diagonal:
        left, right = slice(None, -1), slice(1, None)
        for here, there in (left, right), (right, left):
            touch = mask[:-1, here] & mask[1:, there] & ~mask[1:, here]
            lower.append(runs[:-1, here][touch])
            upper.append(runs[1:, there][touch])
    region_of_run = components(count + 1, np.concatenate(lower), np.concatenate(upper))
    return region_of_run[runs], int(region_of_run.max())


def components(count: int, first: Indices, second: Indices) -> Labels:
    """Number the components of a graph by contracting its edges, many at a time."""
    component = np.arange(count, dtype=np.int32)
    while len(first):
        nodes = np.arange(count, dtype=np.int32)
        parent = nodes.copy()
        higher, lower = np.maximum(first, second), np.minimum(first, second)
        for at in range(0, len(first), _BLOCK):  # in blocks, since this call holds Python's lock
            np.minimum.at(parent, higher[at : at + _BLOCK], lower[at : at + _BLOCK])
        while not np.array_equal(grandparent := parent[parent], parent):
            parent = grandparent
        root_number = np.cumsum(parent == nodes, dtype=np.int32) - 1
        contracted = root_number[parent]
        count = int(root_number[-1]) + 1
        component, first, second = contracted[component], contracted[first], contracted[second]
        apart = first != second
        first, second = first[apart], second[apart]
    return component
