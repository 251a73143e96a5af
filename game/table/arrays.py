"""Names for numpy's arrays, by what they hold."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[Any]  # of either width
Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]
Vectors = NDArray[np.complex128]  # east and north, as the real and the imaginary part
