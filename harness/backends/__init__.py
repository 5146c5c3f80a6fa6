"""The processes that run calls, and what is said to them."""
