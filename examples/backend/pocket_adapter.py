"""Moves arrays between the harness and pocket. It runs in the worker's process."""

import pocket


class Pocket:
    def __init__(self, options):
        self.options = options

    def start(self):
        return {"version": pocket.__version__}

    def dtype(self, name):
        return name

    def from_host(self, host, dtype):
        return pocket.Array(host, dtype)

    def to_host(self, array):
        return array.numpy(), array.dtype
