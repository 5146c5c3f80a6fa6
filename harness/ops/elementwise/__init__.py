"""Arithmetic, comparisons, bits and the elementary functions."""
