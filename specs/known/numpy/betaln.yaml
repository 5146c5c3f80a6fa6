- backends: numpy
  versions: scipy>=1.17
  check: dtype
  symptom: wrong dtype
  dtypes: float32
  scalars: [x, y]
  why: >-
    Its float64 loop is listed first, so a Python scalar makes a float32 call float64, against NEP
    50.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 100000000
  variants: main
  where:
    - {x / y: [10, .inf], x: [10, .inf]}
    - {y / x: [10, .inf], y: [10, .inf]}
  why: For operands far apart it subtracts two nearly equal log-gammas.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: [nan for a number, overflow, wrong value]
  dtypes: [float32, float64]
  where: {x: [1e76, .inf], y: [1e76, .inf]}
  why: For two huge operands, terms of the expansion overflow.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: float64
  where:
    - {x: [2.5e305, .inf]}
    - {y: [2.5e305, .inf]}
  why: The log-gamma of a huge operand overflows, and two infinities are subtracted.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: overflow
  dtypes: float64
  where:
    - {x: [5e-324, 5.6e-309]}
    - {y: [5e-324, 5.6e-309]}
  why: The gamma function of a subnormal overflows before its logarithm is taken.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: number for nan
  dtypes: [float32, float64]
  where:
    - {x: .nan, y: [-.inf, 0]}
    - {x: [-.inf, 0], y: .nan}
  why: A pole in one operand is tested for before a NaN in the other.

- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 4000
  variants: main
  where: {x + y: [171, .inf], x: [10, .inf], y: [10, .inf]}
  why: >-
    Once gamma(x + y) overflows it subtracts log-gammas, which exceed the result by a factor of
    about log(x).
