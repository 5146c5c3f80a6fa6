- id: torch-lstsq-gelsy-pivots
  why: >-
    The default driver gives LAPACK an array of column pivots that is not cleared first. Results
    change from call to call, and are wrong for a matrix of low rank.
  link: https://github.com/pytorch/pytorch/issues/187411
  severity: serious
  op: lstsq
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  dtypes: inexact
  forms: default
  explains:
    - check: determinism
      symptom: not repeatable
      where: size(x) > 0
    - check: value
      symptom: [wrong value, zero for a number, inaccurate]
      where:
        - x == 0
        - all(x.real == floor(x.real))
      repeats: false

- id: torch-expm-degree-eight
  why: >-
    For a 1-norm under 0.05 it takes a polynomial of degree 8, whose error is of order 5 in the
    norm, so up to 4 digits are lost.
  severity: moderate
  op: expm
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  where: 3e-4 / 9 <= abs(x) <= 0.05
  returns: abs(got - result) <= 2e-11

- id: torch-view-of-transposed-operand
  why: It takes a view that only a contiguous tensor has, so a transposed operand raises.
  severity: serious
  backends: torch
  versions: ">=2.11"
  check: error
  symptom: raises
  message: view size is not compatible
  explains:
    - op: kron
      dtypes: [all, float8]
      where: ndim(x) > 1 or ndim(y) > 1
    - op: expm
      dtypes: inexact
      where: ndim(x) > 3

- id: torch-cond-gradient-raises
  why: >-
    The inverse or its norm is changed in place after autograd has saved it, so the backward pass
    raises.
  severity: serious
  op: cond
  backends: torch
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: inexact
  where: p == 'fro' or p == 'nuc' or abs(p) == 1 or abs(p) == inf
  message: modified by an inplace operation

- id: torch-eigvals-nan-crash
  why: Unlike eig, it does not check that the matrix is finite, and LAPACK then crashes.
  severity: moderate
  op: eigvals
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: crash
  symptom: crash
  dtypes: inexact
  where: not isfinite(sum(x))

- id: torch-cond-unscaled-squares
  why: >-
    The Frobenius norms of the matrix and of its inverse are sums of unscaled squares, which
    overflow or underflow.
  severity: moderate
  op: cond
  backends: torch
  versions: ">=2.11"
  check: value
  symptom: [overflow, zero for a number, nan for a number]
  dtypes: inexact
  where: p == 'fro' and not tiny < max(abs(x))**2 < largest
