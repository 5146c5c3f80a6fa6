"""`harness.assert_matches`: a kernel against a plain reference."""
