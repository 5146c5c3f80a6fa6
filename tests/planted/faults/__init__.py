"""Faults to plant in a library. A worker imports this, and the tests read the table.

Each fault takes the library's own function and a seeded generator, and returns a stand-in.
"""

from . import compiled, contract, estimates, fft, float8, gradients, layers, linalg, values, ways
from .planting import FAULTS, plant

__all__ = [
    "FAULTS",
    "compiled",
    "contract",
    "estimates",
    "fft",
    "float8",
    "gradients",
    "layers",
    "linalg",
    "plant",
    "values",
    "ways",
]
