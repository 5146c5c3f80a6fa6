"""Ops that treat each element on its own."""
