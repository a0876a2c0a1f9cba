"""A numpy array that grows at its end."""

from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

S = TypeVar("S", bound=np.generic)


class GrowingArray(Generic[S]):
    """An array that one thread may extend while another reads `filled`, which is replaced last."""

    def __init__(self, dtype: type[S]) -> None:
        self._store: NDArray[S] = np.empty(0, dtype)
        self.filled: NDArray[S] = self._store

    @property
    def nbytes(self) -> int:
        return self._store.nbytes

    def extend(self, items: NDArray[Any]) -> None:
        length = len(self.filled)
        needed = length + len(items)
        if needed > len(self._store):
            # A quarter to spare keeps copying linear, and a recorded step under 16 bytes.
            self._store = np.empty(needed + needed // 4, self._store.dtype)
            self._store[:length] = self.filled
        self._store[length:needed] = items
        self.filled = self._store[:needed]
