"""What is right for a case: the answer of an oracle, and the expectation that follows from it."""
