"""The stored form of a run, and what can be done with stored runs."""
