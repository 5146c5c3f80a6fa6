- id: numpy-det-through-logarithms
  why: >-
    The result is the exponential of a sum of logarithms, which loses an ULP for each unit of
    their size.
  severity: slight
  op: det
  backends: numpy
  versions: ">=2.0"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  where:
    - abs(x) >= 1e6
    - abs(result) <= 1e-12
  # The logarithm of a pivot is at most 745 in size.
  returns: ulps <= 4000

- id: numpy-diagonal-offset-overflow
  why: Negating the offset overflows a C int, so the view lies far outside the array.
  severity: moderate
  op: diagonal
  backends: numpy
  versions: ">=2.0"
  check: [crash, shape]
  symptom: [crash, wrong shape]
  dtypes: all
  where: offset == -2**31

- id: numpy-eigh-loses-nan
  why: "A NaN on the diagonal can leave no trace: the eigenvalues are finite, and meaningless."
  link: https://github.com/numpy/numpy/issues/20280
  severity: moderate
  op: [eigh, eigvalsh]
  backends: numpy
  versions: ">=2.0"
  check: relation
  symptom: broken relation
  dtypes: inexact
  variants: "nan"
  where: isnan(x)
  message: leaves no trace

- id: numpy-norm-unscaled-powers
  why: The powers are summed unscaled, and overflow or underflow although the norm fits.
  link: https://github.com/numpy/numpy/issues/19097
  severity: moderate
  op: vector_norm
  backends: numpy
  versions: ">=2.0"
  check: value
  dtypes: inexact
  explains:
    - symptom: overflow
      where: 2 <= ord <= 3 and result**ord >= 0.9 * largest
      returns: got == inf
    - symptom: [zero for a number, wrong value, inaccurate]
      where: ord == 2 and result**2 <= size(x) * tiny
      returns: near(got, sqrt(sum(rounded(x.real**2) + rounded(x.imag**2))), 0.02)
    - symptom: [zero for a number, wrong value, inaccurate]
      where: ord == 3 and result**3 <= size(x) * tiny
      returns: near(got, sum(rounded(abs(x)**3))**(1 / 3), 0.02)
    - symptom: zero for a number
      where: ord == -1 and result <= 1.1 / largest
    - op: matrix_norm
      symptom: overflow
      where: ord == 'fro' and result**2 >= 0.9 * largest
      returns: got == inf
    - op: matrix_norm
      symptom: zero for a number
      where: ord == 'fro' and result**2 <= size(x) * tiny * eps

- id: numpy-norm-modulus-overflow
  why: A modulus that overflows drops out of the sum of reciprocals.
  severity: moderate
  op: vector_norm
  backends: numpy
  versions: ">=2.0"
  check: value
  symptom: [wrong value, overflow]
  dtypes: complex
  where: ord == -1 and largest < abs(x) < inf
  returns: near(got, rounded(1 / sum(1 / rounded(abs(x)))), (16 + size(x)) * eps)
