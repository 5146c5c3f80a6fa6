"""Exponentials, logarithms and the circular and hyperbolic functions, from MPFR and MPC."""

import gmpy2
import numpy as np

from harness.oracles.by_element import Elementwise

exp = Elementwise(gmpy2.exp, screen=np.exp)
