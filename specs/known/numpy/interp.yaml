- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: number for nan
  dtypes: [float32, float64]
  where: {x: .nan, size(xp): 1}
  why: With one knot, a NaN is given that knot's height.

- backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [overflow, wrong value, nan for a number]
  dtypes: float64
  where:
    - {abs(xp): [4e307, 1.7976931348623157e308]}
    - {abs(fp): [4e307, 1.7976931348623157e308]}
    - {abs(xp): [5e-324, 1e-300]}
  why: The slope between two knots, or a difference in it, overflows although the result fits.
