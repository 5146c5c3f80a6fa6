"""Error, gamma, Bessel and zeta functions, and the terms of entropies."""
