"""Names for the kinds of numpy array that go from module to module."""

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint8]  # what each tile is, or shows
Mask = NDArray[np.bool_]
Indices = NDArray[np.integer]  # tile numbers, or step numbers
Coordinates = NDArray[np.float64]
