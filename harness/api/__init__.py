"""The functions that `harness` exports, for use in other people's tests."""
