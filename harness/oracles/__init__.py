"""Asks the oracles and bounds of each kind of op. Nothing here imports or asks a backend."""
