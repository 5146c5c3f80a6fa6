"""Ops that draw random numbers, and have a law in place of a right answer."""
