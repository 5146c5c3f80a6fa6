"""Ops that work along an axis: reductions, scans and sorts."""
