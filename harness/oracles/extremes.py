"""The largest and smallest values of a lane, and where they are."""

from harness.oracles.answer import InvalidError


def maximum(x: list[float]) -> float:
    if not x:
        raise InvalidError("an empty lane has no maximum")
    return max(x)
