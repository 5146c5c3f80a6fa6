"""Calls to samplers, whose draws are counted inside the worker."""
