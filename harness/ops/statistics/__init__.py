"""Quantiles, selection, histograms, interpolation and logsumexp."""
