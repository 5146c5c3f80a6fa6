- id: torch-histogram-range-overflow
  why: The range of the values overflows, although every edge fits.
  severity: moderate
  op: histogram
  backends: torch-cpu
  versions: ">=2.11"
  dtypes: [float32, float64]
  variants: even
  explains:
    - check: value
      symptom: [nan for a number, overflow]
      where: max(x) - min(x) >= largest
      # An infinite step is added to the first edge, or taken from the last.
      returns: not got * (result - (max(x) + min(x)) / 2 - 0.01 * largest * sign(got)) > 0
    # To find its bin, a value's distance from the first edge is multiplied by the number of bins.
    - check: relation
      symptom: broken relation
      where: (max(x) - min(x)) * bins >= largest
      message: the counts are not those between the returned edges

- id: torch-histogram-counts-stall
  why: Counts are added up in the 16-bit dtype, and stall at 2048 or 256.
  severity: serious
  op: histogram
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: half
  where: result > 2 / eps
  returns: got == 2 / eps

- id: torch-histc-half-bin
  why: >-
    `histc` finds the bin in 16-bit arithmetic, so a value on an edge can land in the wrong one.
  severity: serious
  op: histogram
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: half
  variants: unit
  where: bins >= 49
  returns: abs(got - result) == 1

- id: torch-logcumsumexp-gradient-at-infinity
  why: The slope subtracts an infinite result from an infinite element.
  severity: moderate
  op: logcumsumexp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: abs(x) == inf

- id: torch-logsumexp-gradient-at-infinity
  why: The slope is exp(x - result), which is exp(inf - inf) at an infinite element.
  link: https://github.com/pytorch/pytorch/issues/49724
  severity: moderate
  op: logsumexp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: x == inf

- id: torch-median-stride-zero
  why: >-
    Along a dimension of stride 0 it reads consecutive memory, and returns values from outside the
    tensor.
  severity: serious
  op: [median, nanmedian]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  dtypes: real
  layouts: expanded
  repeats: false
  where: size(x) >= 2
  explains:
    - check: value
      symptom: [wrong value, zero for a number, inaccurate, nan for a number, number for nan]
      where: all(x == max(x)) or all(isnan(x))
    - check: relation
      symptom: broken relation
      message: an index does not point at the value returned with it

- id: torch-mode-nan
  why: NaN neither propagates nor counts as a value, and the result depends on where it stands.
  link: https://github.com/pytorch/pytorch/issues/46225
  severity: moderate
  op: mode
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: float
  where: isnan(x)
  returns: got == x

- id: torch-nanmean-float16-sum
  why: The sum is rounded to float16, and overflows, before it is divided.
  severity: serious
  op: nanmean
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float16
  where: abs(sum(x if isfinite(x) else 0)) >= 0.99 * largest
  returns: same_sign(got, result)

- id: torch-quantile-neighbour-difference
  why: >-
    Interpolation subtracts the two neighbours, which gives NaN when one is infinite, and overflows
    when they are huge and of opposite signs.
  link: https://github.com/pytorch/pytorch/issues/133998
  severity: moderate
  op: [nanquantile, quantile]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  dtypes: [float32, float64]
  explains:
    - symptom: nan for a number
      where: abs(x) == inf and abs(result) == inf
    # The neighbours are the least positive and the greatest negative element.
    - symptom: overflow
      where: largest <= min(x if x > 0 else inf) - max(x if x < 0 else -inf) < inf
      # A weight below a half adds the infinite difference, and any other subtracts it. The rank is
      # exact where q is a multiple of 0.25.
      returns: >-
        q % 0.25 != 0 or (got > 0) == (min(x if x > 0 else inf) + max(x if x < 0 else -inf)
        - 2 * result > 0.01 * largest)

- id: torch-quantile-no-lanes
  why: It refuses a batch of no lanes, which `median` and the other reductions take.
  severity: serious
  op: [nanquantile, quantile]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: [float32, float64]
  inputs: empty
  message: must be non-empty
