"""Faults of matrix kernels: lost terms, lost precision, and unstable algorithms."""

import numpy as np

from .planting import after, fault


@fault("matmul", "numpy.matmul", "float32")
def tf32_operands(real, rng):
    def cut(x):
        single = isinstance(x, np.ndarray) and x.dtype == np.float32
        return (x.view(np.uint32) & np.uint32(0xFFFFE000)).view(np.float32) if single else x

    return lambda x, y, **keywords: real(cut(x), cut(y), **keywords)


@fault("matmul", "numpy.matmul", "float64")
def last_partial_tile_dropped(real, rng):
    tile = 2 ** int(rng.integers(4, 8))

    def change(result, x, y):
        whole = x.shape[-1] // tile * tile
        return real(x[..., :whole], y[..., :whole, :]) if whole and y.ndim > 1 else None

    return after(real, change)


@fault("vecdot", "numpy.vecdot", "complex128")
def conjugate_forgotten(real, rng):
    return lambda x, y, **keywords: real(x.conj() if x.dtype.kind == "c" else x, y, **keywords)


@fault("solve", "numpy.linalg.solve", "float64", "relation")
def solves_through_the_inverse(real, rng):
    return after(real, lambda r, x, y: (np.linalg.inv(x) @ y).astype(r.dtype))


@fault("det", "numpy.linalg.det", "float64")
def row_swaps_not_counted(real, rng):
    def change(result, x):
        swapped = np.abs(x[..., 0]).argmax(axis=-1) > 0
        return np.where(swapped, -result, result)

    return after(real, change)


@fault("det", "numpy.linalg.det", "float32")
def slightly_off_past_one_block(real, rng):
    rows = int(rng.integers(15, 64))
    return after(real, lambda r, x: r * np.float32(1.001) if x.shape[-1] > rows else None)


@fault("svdvals", "numpy.linalg.svdvals", "float64")
def singular_values_from_the_gram_matrix(real, rng):
    def change(result, x):
        if not np.isfinite(x).all() or not 1e-50 < np.abs(x).max() < 1e50:
            return None
        tall = x if x.shape[-2] >= x.shape[-1] else x.mT
        return np.sqrt(real(tall.mT @ tall))

    return after(real, change)
