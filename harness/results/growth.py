"""Whether the error of a finding is larger in one run than in another, beyond chance."""

from harness.results.cells import ByDtype
from harness.results.model import Finding

CLEARLY = 2.0
"""On the same inputs, a smaller ratio of two errors than this is no change."""
IN_MOST_BANDS = 4.0
"""On other inputs, the ratio that most of several bands must show."""
BY_FAR = 32.0
"""On other inputs, the ratio that one maximum must show: errors have a long tail near a root."""
_SEVERAL = 3
_LARGE = 1 / 16
"""The bands of a finding are those whose error is at least this share of its worst."""


def exceeds(this: float | None, other: float | None, ratio: float = CLEARLY) -> bool:
    return this is not None and other is not None and this > max(ratio * other, other + 1)


def grew_on_other_inputs(
    this: Finding, other: Finding, these: ByDtype, others: ByDtype, *, alike: bool, replayed: bool
) -> bool:
    """A worst error is the maximum of a sample, but chance does not move most bands one way.

    `alike` says that the samples are of one size. `replayed` says that they come from different
    seeds and that a witness was replayed, which is then better evidence than a single maximum.
    """
    if this.max_ulp is None or not exceeds(this.max_ulp, other.max_ulp):
        return False
    for dtype in this.dtypes if this.check == "value" else ():
        if dtype not in other.dtypes or dtype not in these or dtype not in others:
            continue
        before = dict(others[dtype].ulp_by_input)
        grew = [
            exceeds(error, before[band], IN_MOST_BANDS if alike else BY_FAR)
            for band, error in these[dtype].ulp_by_input
            # A band's error is stored to three digits.
            if band in before and _LARGE * this.max_ulp <= error <= 1.01 * this.max_ulp
        ]
        if sum(grew) >= _SEVERAL and 2 * sum(grew) > len(grew):
            return True
    # Beyond inaccuracy, the size of an error says more about the input than about the kernel.
    sized = this.symptom == "inaccurate" and alike and not replayed
    return sized and exceeds(this.max_ulp, other.max_ulp, BY_FAR)
