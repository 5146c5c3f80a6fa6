- id: jax-det-gradient-zero-pivot
  why: Its derivative rule assumes that only the last pivot of a singular matrix is 0.
  severity: serious
  op: det
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [zero for a number, nan for a number]
  dtypes: float64
  where: x == 0 and size(x) >= 16

- id: jax-det-exp-of-logs
  why: >-
    The result is the exponential of a sum of logarithms, which loses an ULP for each unit of their
    size.
  severity: slight
  op: det
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  where: abs(x) >= 1e6 or abs(result) <= 1e-12
  max_ulp: 4000

- id: jax-det-3x3-cancellation
  why: A 3 by 3 determinant is expanded without pivoting, and cancels.
  severity: moderate
  op: det
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: inexact
  where: size(x) % 9 == 0
  returns: abs(got - result) <= 8 * eps * max(abs(x)) ** 3

- id: jax-eigh-nan-diagonal
  why: "A NaN on the diagonal can leave no trace: the eigenvalues are finite, and meaningless."
  severity: moderate
  op: [eigh, eigvalsh]
  backends: jax
  versions: ">=0.10"
  check: relation
  symptom: broken relation
  dtypes: inexact
  variants: "nan"
  where: isnan(x)
  message: a NaN in x leaves no trace

- id: jax-norm-unscaled-powers
  why: The powers are summed unscaled, and overflow or underflow.
  severity: moderate
  op: vector_norm
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: inexact
  explains:
    - symptom: overflow
      where: 2 <= ord < inf and result ** ord >= (1 - 8 * eps) * largest
      returns: got == inf
    - symptom: zero for a number
      where: 2 <= ord < inf and max(abs(x)) ** ord <= 2 * tiny
    - symptom: [wrong value, inaccurate]
      where: 2 <= ord < inf and result ** ord <= size(x) * tiny / eps
      returns: >-
        0 < got < result and result ** ord - got ** ord
        <= 2 * sum(minimum(abs(x) ** ord, tiny)) + 16 * eps * result ** ord
    - op: matrix_norm
      symptom: overflow
      where: ord == 'fro' and result ** 2 >= (1 - 8 * eps) * largest
      returns: got == inf
    - op: matrix_norm
      symptom: zero for a number
      where: ord == 'fro' and result ** 2 <= 2 * size(x) * tiny

- id: jax-vector-norm-flushed-reciprocal
  why: The reciprocal of a huge element is flushed, and drops out of the sum.
  severity: moderate
  op: vector_norm
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, wrong value, inaccurate]
  dtypes: [bfloat16, float32, float64, complex]
  where: ord == -1 and 1 / tiny < abs(x) < inf
  returns: near(got, 1 / sum(1 / abs(x) if abs(x) <= 1 / tiny else 0), (4 + sqrt(size(x))) * eps)

- id: jax-matrix-rank-absolute-rtol
  why: "`rtol` is used as an absolute tolerance, although it is documented as relative."
  severity: serious
  op: matrix_rank
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: inexact
  where: rtol > 0
  # The rank is too low where the largest singular value is below 1, and too high above.
  returns: >-
    (0 <= got < result and min(abs(x)) < 1)
    or (result < got <= sqrt(size(x)) and sum(abs(x) ** 2) > 1)

- id: jax-slogdet-2x2-range
  why: For a 2 by 2 matrix it forms the determinant itself, which overflows or underflows.
  severity: moderate
  op: slogdet
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow, zero for a number]
  dtypes: inexact
  where: size(x) % 4 == 0
  returns: same_sign(got, result)
  explains:
    - symptom: [nan for a number, overflow]
      where: largest / 4 <= abs(x) ** 2 < inf
    - symptom: [overflow, zero for a number]
      where: 0 < abs(x) ** 2 <= tiny / eps
