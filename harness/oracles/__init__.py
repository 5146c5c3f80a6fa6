"""Right answers and error bounds. Nothing here imports or asks a backend."""
