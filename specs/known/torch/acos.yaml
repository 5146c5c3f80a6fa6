- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [inaccurate part, inaccurate, wrong value, zero for a number]
  dtypes: complex128
  max_ulp: 1e16
  where: {result.real: [0, 0.25], abs(got - result): [0, 2.3e-13]}
  why: The vector kernel takes pi / 2 - asin(z), which loses a small real part.

- backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: complex128
  where: {x.real: [-1, 1], x.imag: 0}
  why: The vector kernel takes pi / 2 - asin(z), and 0 - 0 is +0 where -0 is right.
