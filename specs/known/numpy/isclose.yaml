- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: complex64
  where: {abs(y): [3.4e38, .inf]}
  why: The modulus of y overflows, so that everything is within its tolerance.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: complex128
  where: {abs(y): [1.79e308, .inf]}
  why: The modulus of y overflows, so that everything is within its tolerance.

- backends: numpy
  versions: ">=2.4"
  check: error
  symptom: raises
  dtypes: complex128
  scalars: y
  message: absolute value too large
  why: It takes the modulus of a Python complex with `abs`, which raises when that overflows.
