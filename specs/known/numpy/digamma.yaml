- backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float64
  max_ulp: 1e16
  where: {x: [-1000000000, -0.99], abs(result): [100, .inf]}
  why: >-
    The reflection formula takes tan(pi x) of a fraction near 1, whose rounding is large beside a
    pole.
