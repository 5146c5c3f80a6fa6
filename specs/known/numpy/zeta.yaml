- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  variants: main
  where: {x: [1000000, .inf]}
  why: For a huge exponent the tail of the series multiplies an overflow by an underflow.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: number for nan
  dtypes: [float32, float64]
  variants: main
  where:
    - {x: 1, y: .nan}
    - {x: .nan, y: [-.inf, 0]}
  why: A pole in one operand is tested for before a NaN in the other.
