"""The questions asked of each outcome, one a file."""
