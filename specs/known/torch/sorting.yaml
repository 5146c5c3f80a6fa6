- id: torch-searchsorted-nan
  why: >-
    The search takes a NaN in the sorted sequence for a small value, although `sort` puts it last,
    and so runs on to the end.
  severity: moderate
  op: searchsorted
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: float
  where: isnan(x)
  returns: got == size(x)

- id: torch-unique-dim-nan
  why: With `dim`, a NaN breaks the sort, so equal values stay apart.
  severity: moderate
  op: unique_values
  backends: torch-cpu
  versions: ">=2.11"
  check: shape
  symptom: wrong shape
  dtypes: float
  forms: dim
  where: isnan(x)
  message: ^shape \([1-9]\d*,\)$
