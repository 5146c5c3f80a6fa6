"""What runs inside a backend's process.

This package is sent to that process as source, so it may be another interpreter or another host.
It runs on Python 3.8 with NumPy 1.19, and imports nothing else of the harness.
"""
