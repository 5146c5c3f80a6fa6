"""Entropies, log-probabilities and divergences."""
