- id: numpy-mean-sum-overflow
  why: The sum overflows before it is divided, in a mean and in the mean that a variance needs.
  severity: moderate
  op: [mean, nanmean]
  backends: numpy
  versions: ">=2.4"
  check: value
  dtypes: [float32, float64]
  where:
    - sum(abs(x.real) if isfinite(x.real) else 0) >= 0.99 * largest
    - sum(abs(x.imag) if isfinite(x.imag) else 0) >= 0.99 * largest
  explains:
    # The terms of one sign can overflow first, whatever the sign of the whole sum.
    - symptom: overflow
      returns: sum(abs(x) if x * got > 0 else 0) >= 0.99 * largest
    - op: [std, var]
      symptom: overflow
      returns: got == inf
    - op: [mean, nanmean, std, var]
      symptom: nan for a number
      where: sum(x if x > 0 else 0) >= 0.99 * largest and sum(x if x < 0 else 0) <= 0.99 * lowest
    # The division is a complex one, which turns the other part into NaN.
    - symptom: nan for a number
      dtypes: complex
      returns: >-
        (isnan(got.real) or sum(abs(x.real) if x.real * got.real == inf else 0) >= 0.99 * largest)
        and
        (isnan(got.imag) or sum(abs(x.imag) if x.imag * got.imag == inf else 0) >= 0.99 * largest)
    - op: [std, var]
      symptom: nan for a number
      dtypes: complex

# In the float16 records, rounding at each step can at most double a running sum.
- id: numpy-float16-mean-out
  why: With `out`, the sum is stored in float16 before it is divided.
  severity: moderate
  op: mean
  backends: numpy
  versions: ">=2.4"
  check: value
  dtypes: float16
  forms: out
  where: sum(abs(x) if isfinite(x) else 0) >= largest / 2
  explains:
    - symptom: overflow
      returns: sum(abs(x) if x * got > 0 else 0) >= largest / 2
    - symptom: nan for a number
      where: sum(x if x > 0 else 0) >= largest / 2 and sum(x if x < 0 else 0) <= lowest / 2

- id: numpy-float16-var-sums
  why: The sum and the sum of squares are kept in float16, and overflow before they are divided.
  link: https://github.com/numpy/numpy/issues/21941
  severity: serious
  op: [std, var]
  backends: numpy
  versions: ">=2.4"
  check: value
  dtypes: float16
  explains:
    - symptom: overflow
      where:
        - sum(abs(x)) >= largest / 2
        - sum((x - sum(x) / size(x))**2) >= largest / 2
      returns: got == inf
    - symptom: nan for a number
      where: sum(x if x > 0 else 0) >= largest / 2 and sum(x if x < 0 else 0) <= lowest / 2

- id: numpy-var-squares-overflow
  why: The squared deviations, or their sum, overflow although the result fits.
  severity: moderate
  op: [std, var]
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: [float32, float64, complex64, complex128]
  # The deviations are from a rounded mean.
  where: sum((abs(x - sum(x) / size(x)) + 4 * eps * abs(x))**2) >= 0.99 * largest
  returns: got == inf

- id: numpy-std-variance-underflow
  why: The variance underflows before its root is taken.
  severity: moderate
  op: std
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: zero for a number
  dtypes: inexact
  where: result**2 <= 4 * tiny * eps
  returns: got == 0
