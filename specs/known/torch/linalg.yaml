- id: torch-det-pivot-product
  why: The running product of the pivots overflows or underflows, although the whole fits.
  severity: moderate
  op: det
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, zero for a number, nan for a number]
  dtypes: [float32, float64, complex]
  where: size(x) >= 9 and sqrt(largest) <= max(abs(x)) < inf
  returns: same_sign(got, result)

- id: torch-det-singular-gradient
  why: The gradient at a singular matrix is 0, where it should be the matrix of cofactors.
  link: https://github.com/pytorch/pytorch/issues/104675
  severity: serious
  op: det
  backends: [torch-cpu, torch-script]
  versions: ">=2.11"
  check: gradient
  symptom: zero for a number
  dtypes: float64
  order: 1
  where: x == 0 and ndim(x) == 2

- id: torch-det-singular-second-derivative
  why: >-
    At a singular matrix the second derivative goes through the SVD, and is NaN where singular
    values repeat.
  severity: serious
  op: det
  backends: [torch-cpu, torch-script]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 2
  where: x == 0 and ndim(x) == 2

- id: torch-matmul-bfloat16-odd-length
  why: >-
    Where oneDNN emulates bfloat16 and the inner length is odd, an infinity in its last place gives
    NaN.
  severity: moderate
  op: [matmul, tensordot]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: bfloat16
  dispatch: AVX512
  where: abs(result) == inf and (abs(x) == inf or abs(y) == inf)

- id: torch-norm-unscaled-powers
  why: The powers are summed unscaled, and overflow or underflow although the norm fits.
  link: https://github.com/pytorch/pytorch/issues/193006
  severity: moderate
  op: vector_norm
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  dtypes: [bfloat16, float32, float64, complex]
  # bfloat16 is summed in float32, so the least power is tiny * minimum(eps, 2**-23).
  explains:
    - symptom: overflow
      where: 2 <= ord <= 3 and result**ord >= 0.97 * largest
      returns: got > 0
    - symptom: zero for a number
      where:
        - 2 <= ord <= 3 and max(abs(x))**ord <= 2 * tiny * minimum(eps, 2**-23)
        - ord == -1 and 1 / result >= 0.97 * largest
    - symptom: [wrong value, inaccurate]
      where: 2 <= ord <= 3 and result**ord <= tiny
      returns: >-
        got**ord <= 3 * sum(float32(abs(x)**ord) if eps > 1e-10 else float64(abs(x)**ord))
        and got > 0 and abs(got**ord - result**ord)
        <= size(x) * tiny * minimum(eps, 2**-23) + 8 * eps * result**ord
    - op: matrix_norm
      symptom: overflow
      where: ord == 'fro' and result**2 >= 0.97 * largest
      returns: got > 0
    - op: matrix_norm
      symptom: zero for a number
      where: ord == 'fro' and result**2 <= size(x) * tiny * eps

- id: torch-norm-magnitude-overflow
  why: A complex element whose magnitude overflows drops out of the sum of reciprocals.
  severity: moderate
  op: vector_norm
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, overflow]
  dtypes: complex
  where: ord == -1 and abs(x) > largest
  returns: near(got, rounded(1 / sum(1 / rounded(abs(x)))), (16 + size(x)) * eps)

- id: torch-norm-gradient-at-infinity
  why: The gradient at an infinite element is inf / inf, where its limit is the sign.
  severity: moderate
  op: vector_norm
  backends: [torch-cpu, torch-script]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: abs(x) == inf
