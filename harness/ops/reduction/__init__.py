"""Sums, products, moments, extremes and counts along an axis."""
