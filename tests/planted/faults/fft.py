"""Faults of Fourier transforms: coarse twiddle factors, a wrong scale, and mishandled ends."""

import numpy as np

from .planting import after, fault


@fault("fft", "numpy.fft.fft", "complex128")
def single_precision_chirp(real, rng):
    """Lengths that are no power of two go through factors that were rounded to float32."""

    def change(result, x, n, axis, norm):
        length = result.shape[axis]
        if length < 32 or not length & (length - 1):
            return None
        chirp = np.exp(-1j * np.pi * np.arange(length) ** 2 / length)
        error = chirp.astype(np.complex64) / chirp
        return np.moveaxis(np.moveaxis(result, axis, -1) * error, -1, axis)

    return after(real, change)


@fault("ifft", "numpy.fft.ifft", "complex64")
def scaled_by_the_unpadded_length(real, rng):
    def change(result, x, n, axis, norm):
        return result * (result.shape[axis] / x.shape[axis]) if norm == "backward" else None

    return after(real, change)


@fault("irfft", "numpy.fft.irfft", "complex128")
def odd_length_loses_its_last_imaginary_part(real, rng):
    """The last stored term is real only when the length is even."""

    def change(result, x, n, axis, norm):
        length, lanes = result.shape[axis], np.moveaxis(x, axis, -1).copy()
        if length % 2 and length // 2 < lanes.shape[-1]:
            lanes[..., length // 2] = lanes[..., length // 2].real
        return real(np.moveaxis(lanes, -1, axis), length, int(axis), str(norm))

    return after(real, change)


@fault("rfft", "numpy.fft.rfft", "float32")
def nyquist_term_left_zero(real, rng):
    def change(result, x, n, axis, norm):
        length = n.item() or x.shape[axis]
        if length >= 16 and length % 2 == 0:
            np.moveaxis(result, axis, -1)[..., -1] = 0

    return after(real, change)
