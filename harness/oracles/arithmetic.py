"""Sums, products, quotients and powers."""

import operator

from harness.oracles.by_element import Elementwise

add = Elementwise(operator.add, screen=operator.add)
