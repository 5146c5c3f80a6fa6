- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  where:
    - {abs(fp): .inf}
    - {fp: .nan}
  why: On a knot, an infinite or NaN height of the next knot is multiplied by 0.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow, wrong value]
  dtypes: float32
  where:
    - {abs(xp): [8e37, 3.41e38]}
    - {abs(fp): [8e37, 3.41e38]}
  why: A difference of two knots, or of their heights, overflows.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow, wrong value]
  dtypes: float64
  where:
    - {abs(xp): [4e307, 1.7976931348623157e308]}
    - {abs(fp): [4e307, 1.7976931348623157e308]}
  why: A difference of two knots, or of their heights, overflows.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: float32
  where: {abs(xp): [5e-324, 1e-14]}
  why: Knots closer than a fixed distance are taken to coincide.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: float64
  where: {abs(xp): [5e-324, 5e-32]}
  why: Knots closer than a fixed distance are taken to coincide.
