"""From a spec to its inputs: edge values, positions, bulk values, structures and sizes."""
