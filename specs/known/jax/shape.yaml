- id: jax-roll-shift-wraps
  why: A shift is cut to 32 bits before it is reduced by the length of the axis.
  severity: moderate
  op: roll
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: all
  where: abs(shift) >= 2 ** 31
  returns: got == x
