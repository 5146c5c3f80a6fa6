"""How much a bug matters, from its symptoms and the inputs that show them."""

from collections.abc import Iterable

import numpy as np

from harness.findings.inputs import CLASSES
from harness.findings.sighting import Sighting
from harness.spec.known import Severity
from harness.spec.vocabulary import SYMPTOMS

_EVERYDAY = [CLASSES.index(name) for name in ("ordinary", "zero argument", "empty")]
_GROSS = ("crash", "wrong value", "NaN or infinity")


def severity(sightings: Iterable[Sighting]) -> Severity:
    worst: Severity = "slight"
    for seen in sightings:
        rank = SYMPTOMS[seen.symptom][0]
        gross = rank in _GROSS or seen.symptom == "raises"
        everyday = np.isin(seen.classes, _EVERYDAY).any() and seen.merged != "extreme parameters"
        if gross and everyday:
            return "serious"
        if gross or rank == "dtype or cast":
            worst = "moderate"
    return worst
