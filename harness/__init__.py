"""Cross-backend conformance testing of array operations."""
