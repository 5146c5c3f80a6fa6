"""Dtypes, float formats, rounding and ULP distance."""
