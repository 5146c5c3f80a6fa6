"""Tests random samplers: their support, their fit, and the independence of their draws."""
