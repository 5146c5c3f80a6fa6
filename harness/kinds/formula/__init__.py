"""Ops that are given by named dimensions and a formula, from which their tolerances follow."""
