"""Exhaustive runs: workers screen every input, and the exact oracle confirms what they find."""
