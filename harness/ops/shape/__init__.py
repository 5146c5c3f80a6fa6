"""The ops that move elements and compute nothing."""
