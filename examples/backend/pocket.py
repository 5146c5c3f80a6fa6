"""A very small array library, to stand for yours. It keeps its numbers in Python lists."""

import math

import numpy as np

__version__ = "0.1"


class Array:
    def __init__(self, values, dtype):
        rounded = np.array(values, dtype)
        self.items, self.shape, self.dtype = rounded.ravel().tolist(), rounded.shape, str(dtype)

    def __neg__(self):
        return negative(self)

    def numpy(self):
        return np.array(self.items, self.dtype).reshape(self.shape)


def _each(function, x):
    return Array(np.reshape([function(item) for item in x.items], x.shape), x.dtype)


def negative(x):
    return _each(lambda item: -item, x)


def sqrt(x):
    return _each(lambda item: math.nan if item < 0 else math.sqrt(item), x)
