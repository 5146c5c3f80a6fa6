"""From failures to findings: classify, match against known bugs, shrink, and prove."""
