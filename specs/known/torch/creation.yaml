- id: torch-arange-span-wraps
  why: stop - start wraps in int64, so a range that spans more than 2^63 comes out empty.
  severity: moderate
  op: arange
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: shape
  symptom: wrong shape
  dtypes: int64
  where: abs(stop - start) >= 2 ** 63
  message: shape \(0,\)

- id: torch-arange-refuses-empty-range
  why: A range whose step points away from its stop raises, where it should be empty.
  link: https://github.com/pytorch/pytorch/issues/70915
  severity: serious
  op: arange
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: [int, float]
  where: (stop - start) * step < 0
  message: bound inconsistent with step sign

- id: torch-compile-arange-product-overflows
  why: The kernel's step * index overflows a signed integer, which C++ leaves undefined.
  severity: moderate
  op: arange
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: wrong value
  dtypes: int64
  where: result - start >= 2 ** 63
  # The compiler saturates the product, and the points go on in steps from there.
  returns: (got - start - largest) % step == 0

- id: torch-compile-arange-tail-unwritten
  why: >-
    In a range that falls to the least int64, the points after the last whole vector are never
    written, and hold whatever was in memory.
  severity: moderate
  op: arange
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: [wrong value, zero for a number]
  dtypes: int64
  where: step < 0 and result + 16 * step < -2 ** 63
  repeats: false

- id: torch-half-cast-rounds-twice
  why: >-
    The value is rounded to float32 first, so one just beside a tie goes the wrong way. Just below
    65520, that tie is the one between the largest float16 and infinity.
  severity: moderate
  op: astype
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  explains:
    - symptom: [inaccurate, zero for a number]
      dtypes: [int32, int64, float64, complex128]
      where: dtype == 'float16' or dtype == 'bfloat16'
      max_ulp: 0.501
    - symptom: overflow
      dtypes: [float64, complex128]
      returns: >-
        dtype == 'float16' and got == float16(float32(result))
        or dtype == 'bfloat16' and got == bfloat16(float32(result))
    - op: full
      symptom: inaccurate
      dtypes: half
      returns: got == rounded(float32(result))

- id: torch-integer-linspace-in-float64
  why: >-
    Integer points are worked out in float64, so even the ends are wrong beyond 2^53, and one that
    rounds to 2^63 wraps.
  severity: moderate
  op: linspace
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: int64
  where: maximum(abs(start), abs(stop)) >= 2 ** 53
  returns: >-
    abs(got - result) <= 2 ** -50 * maximum(abs(start), abs(stop))
    or got == lowest and float64(result) == 2 ** 63

- id: torch-compile-integer-linspace-step-in-float32
  why: Integer points are worked out in float32, and one that rounds past the largest integer wraps.
  severity: moderate
  op: linspace
  backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: [int32, int64]
  where: abs(stop - start) >= 2 ** 24
  returns: >-
    abs(got - result) <= 2 ** -22 * maximum(abs(start), abs(stop))
    or got == lowest and float32(result) > largest

- id: torch-linspace-between-infinities
  why: Between equal infinite ends the step is inf - inf, so the points are NaN.
  severity: moderate
  op: linspace
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: inexact
  where: isinf(start) and start == stop

- id: torch-linspace-span-overflows
  why: stop - start overflows in the dtype, which spoils every point and both ends.
  severity: moderate
  op: linspace
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: inexact
  where: largest < abs(stop - start) < inf
  # Each half is reached by infinite steps from its own end.
  returns: same_sign(got, start + stop - 2 * result)
