- id: inductor-arange-overflows-32-bits
  why: An int64 `arange` in the graph becomes a loop index of 32 bits, in which products wrap.
  link: https://github.com/pytorch/pytorch/issues/175966
  severity: serious
  op: multiply
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: wrong value
  dtypes: int64
  ways: made in the graph
  where: abs(result) >= 2**31
  returns: (got - result) % 2**32 == 0

- id: inductor-drops-a-neutral-op
  why: >-
    An op with a neutral constant, such as x * 1, is removed, so the result is the input itself and
    a write to one changes the other. So is x + 0, which leaves -0.0 as it is.
  severity: moderate
  op: [add, subtract, multiply, divide]
  backends: torch-compile
  versions: ">=2.13"
  dtypes: [uint8, int64, float32]
  ways: made in the graph
  explains:
    - {check: mutation, symptom: returns view, where: [all(y == 0), all(y == 1), all(x == 0)]}
    - {check: value, symptom: sign of zero, where: x == 0 and y == 0}

- id: inductor-softshrink-loses-nan
  why: It is decomposed into a comparison, which a NaN fails, so the result is 0.
  severity: moderate
  op: softshrink
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: number for nan
  dtypes: float
  where: isnan(x)
  returns: got == 0

- id: inductor-polygamma-in-place-fails
  why: The in-place form cannot be compiled, although the plain one can.
  severity: moderate
  op: polygamma
  backends: torch-compile
  versions: ">=2.13"
  check: error
  symptom: raises
  dtypes: [int64, float32]
  forms: inplace
  message: BackendCompilerFailed

- id: inductor-avg-pool-backward-counts-the-overhang
  why: >-
    With `ceil_mode`, the backward pass divides a window that hangs over the end by its full size,
    where the forward pass does not.
  link: https://github.com/pytorch/pytorch/issues/198119
  severity: serious
  op: [avg_pool1d, avg_pool2d]
  backends: torch-compile
  versions: ">=2.13"
  check: gradient
  symptom: [wrong value, inaccurate]
  dtypes: float
  where: ceil_mode == 1
  returns: 0 < got / result < 1

- id: torch-compiled-cdf-below-the-support
  why: Compiled, nothing is validated, so the formula is used at a point where it does not hold.
  severity: moderate
  backends: torch-compile
  versions: ">=2.13"
  check: value
  dtypes: float
  where: x < 0
  explains:
    - {op: [log_normal_cdf, gamma_cdf, weibull_cdf], symptom: nan for a number}
    - op: exponential_cdf
      symptom: [wrong value, overflow]
      returns: near(got, rounded(1 - exp(-rate * x)), 0.02)
    - {op: half_normal_cdf, symptom: [wrong value, inaccurate], returns: -1 <= got < 0}

- id: inductor-distributions-use-the-vector-erf
  why: >-
    The vector kernel of erf has an absolute error above an epsilon, and erfinv takes Newton steps
    with erf, which has no digits to spare near 1.
  severity: slight
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: [inaccurate, wrong value]
  explains:
    - {op: half_normal_cdf, dtypes: float32, where: 0 < x < 1.5 * scale, returns: abs(got - result) <= 6e-7}
    - op: normal_icdf
      dtypes: [float32, float64]
      where: 0.995 < x < 1
      returns: abs(got - result) <= scale * eps / (1 - x) + 2 * eps * abs(result)

- id: inductor-cauchy-icdf-tails
  why: As in eager code the tangent is that of a rounded pi (x - 1/2), but it is rounded to float32.
  link: https://github.com/pytorch/pytorch/issues/186824
  severity: serious
  op: cauchy_icdf
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: [inaccurate, wrong value, lost infinity]
  dtypes: half
  where: 0 <= minimum(x, 1 - x) <= 2**-15
  returns: abs(got - loc) + eps * abs(loc) >= minimum(largest, scale * 2**12)

- id: inductor-folds-a-power-without-wrapping
  why: The range of a power of an `arange` is worked out in unbounded integers, which overflow a float.
  severity: slight
  op: pow
  backends: torch-compile
  versions: ">=2.13"
  check: error
  symptom: raises
  dtypes: uint8
  ways: made in the graph
  message: "InductorError: OverflowError"

- id: torch-script-complex-slope-is-not-conjugated
  why: >-
    TorchScript's own derivatives are those for real numbers, so once a graph is optimized the slope
    is not conjugated, and the gradient is wrong.
  severity: serious
  backends: torch-script
  versions: ">=2.13"
  check: gradient
  symptom: wrong value
  dtypes: [float64, complex]
  explains:
    - op:
        [acos, asin, atan, cos, cosh, divide, exp, expm1, lerp, log, log10, log1p, log2, multiply, pow,
         reciprocal, rsqrt, sin, sinh, sqrt, tan, tanh]
      dtypes: complex
      returns: near(abs(got), abs(result), 1e-4)
    - op: matmul
      dtypes: complex
      returns: abs(got) <= 4 * (sum(abs(x)) + sum(abs(y)))
    - {op: abs, dtypes: complex, check: error, symptom: raises, message: failed in the TorchScript interpreter}
    # Here the fault lies in the products of the factors, and not in the factorization.
    - op: [eigvals, lu, qr]
      variants: recomposed
      returns: abs(got) <= 8 * sum(abs(x))**2
    - op: [eig, eigh, svd]
      variants: recomposed
      check: error
      symptom: raises
      message: ill-defined|input_is_complex == grad_is_complex

- id: torch-traced-size-makes-a-float32-constant
  why: Traced, a size is an integer tensor, so its product with log(2 * pi) is rounded to float32.
  severity: slight
  op: [multivariate_normal_entropy, multivariate_normal_log_prob]
  backends: torch-script
  versions: ">=2.13"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float64
  returns: abs(got - result) <= 2**-20

- id: torch-staged-kl-cannot-broadcast-shapes
  why: It calls a private function on two shapes, which neither compiler can follow.
  severity: moderate
  op: multivariate_normal_kl
  backends: [torch-script, torch-compile]
  versions: ">=2.13"
  check: error
  symptom: raises
  dtypes: [float32, float64]
  message: expected int at position 0|when making fake tensor call

- id: torch-script-slope-squares-the-divisor
  why: TorchScript's own derivative of a quotient divides by the square of the divisor, which underflows.
  severity: slight
  backends: torch-script
  versions: ">=2.13"
  check: gradient
  symptom: [nan for a number, overflow]
  dtypes: float
  explains:
    - op:
        [cauchy_cdf, cauchy_log_prob, gumbel_cdf, gumbel_log_prob, laplace_cdf, laplace_log_prob,
         student_t_log_prob, weibull_cdf]
      dtypes: float64
      where: scale**2 < tiny
    - op: weibull_log_prob
      dtypes: [float32, float64]
      where: minimum(scale, minimum(x / scale, (x / scale)**k))**2 < tiny
    - op: kumaraswamy_log_prob
      symptom: [inaccurate, wrong value]
      dtypes: float16
      where: minimum(x**a, (1 - x**a)**b)**2 < tiny
      returns: abs(got - result) <= 4 * (a * b + a + b) / minimum(x, 1 - x) + abs(result)
    - op: normal_kl
      dtypes: float64
      where: scale2**2 < tiny

- id: inductor-complex-pinv-is-wrong
  why: >-
    The result for a complex matrix is no pseudo-inverse, even of [[1 + 2j, 3j], [2, 1 - 1j]]. Its
    entries have the right scale and the wrong phases. The eager call is right.
  severity: serious
  op: pinv
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: wrong value
  dtypes: complex
  returns: isfinite(got)

- id: inductor-interpolate-subtracts-infinities
  why: Linear modes are decomposed into a + w * (b - a), which is NaN for an infinite a.
  severity: slight
  op: interpolate
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: nan for a number
  dtypes: float
  where: isinf(result)

- id: inductor-grid-sample-reads-the-first-pixel
  why: >-
    A corner outside the image is read from the first pixel, with a weight of 0. If that pixel is
    not finite, the result is NaN.
  severity: moderate
  op: grid_sample
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: nan for a number
  dtypes: float
  where: not all(isfinite(x))

- id: inductor-affine-grid-of-one-row-has-no-backward
  why: The backward pass cannot be compiled where a side of the grid has one pixel.
  severity: moderate
  op: affine_grid
  backends: torch-compile
  versions: ">=2.13"
  check: error
  symptom: raises
  dtypes: float
  message: its data is not allocated yet

- id: inductor-truth-of-an-arange-does-not-compile
  why: The C++ for the truth of an `arange` calls a method that a vector of bools does not have.
  severity: moderate
  op: [all, any, logical_and, logical_or, logical_xor]
  backends: torch-compile
  versions: ">=2.13"
  check: error
  symptom: raises
  dtypes: [uint8, int64, float32]
  ways: made in the graph
  message: CppCompileError

- id: inductor-cumsum-of-a-constant-ignores-dtype
  why: The running sum of a `full` is replaced by a multiple of an `arange`, in the dtype of the input.
  severity: moderate
  op: cumulative_sum
  backends: torch-compile
  versions: ">=2.13"
  check: dtype
  symptom: wrong dtype
  dtypes: float32
  ways: made in the graph
  message: float32

- id: inductor-negates-an-arange-as-integers
  why: The negative of an `arange` is folded into the loop's integer index, which has no -0.0.
  severity: slight
  op: negative
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: sign of zero
  dtypes: float32
  ways: made in the graph
  where: x == 0

- id: inductor-one-index-has-no-backward
  why: The backward of `index_select` by a 0-d index cannot be lowered. The eager one works.
  severity: moderate
  op: take
  backends: torch-compile
  versions: ">=2.13"
  check: error
  symptom: raises
  dtypes: float
  variants: one_index
  where: ndim(indices) == 0
  message: "LoweringException: AssertionError"
