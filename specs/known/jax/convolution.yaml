- id: jax-bias-gradient-sums-in-16-bits
  why: >-
    The gradient of a bias that is broadcast over several axes is summed in its own dtype. In
    bfloat16, 8,000 gradients of 1 sum to 256.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: bfloat16
  explains:
    - op: conv3d
      where: size(bias) > 0 and n * d * h * w > 8
      returns: near(got, result, minimum(eps * n * d * h * w / 8, 1))
    # Its output has up to some eight times the places of its input.
    - op: conv_transpose2d
      where: size(bias) > 0 and n * h * w > 1
      returns: near(got, result, minimum(eps * n * h * w, 1))

- id: jax-convolve-pads-with-zeros
  why: >-
    The longer array is padded with zeros, which an infinity in the shorter one turns into NaN at
    places that it does not reach.
  severity: moderate
  op: convolve
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: float
  where: isinf(x) and n < m and mode == "full"
