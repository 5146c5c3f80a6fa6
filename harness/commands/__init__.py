"""What each command of `op-harness` does."""
