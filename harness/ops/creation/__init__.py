"""Casts, ranges, grids and triangles."""
