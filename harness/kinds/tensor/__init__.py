"""Ops that take whole arrays, whose spec names a function that makes their cases."""
