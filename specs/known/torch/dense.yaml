- id: torch-embedding-backward-sums-in-16-bits
  why: >-
    The gradient of a row that is read many times is summed in the weight's dtype. In bfloat16,
    2,000 gradients of 1 sum to 256.
  severity: serious
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value]
  dtypes: half
  op: [embedding, embedding_bag]
  where: size(indices) > 8
  explains:
    - op: embedding
      returns: not abs(got - result) > abs(result) * minimum(eps * size(indices), 1)
    - op: embedding_bag
      returns: not abs(got - result) > eps * size(indices) ** 2

- id: torch-embedding-bag-wrong-frequencies
  why: >-
    With scale_grad_by_freq, a row's gradient is divided by the count of another row. Indices
    [0, 0, 1] give [1, 0.5], where `embedding` gives [1, 1].
  severity: serious
  op: embedding_bag
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value]
  dtypes: float
  where: scale_grad_by_freq == True
  returns: 1 / (size(indices) + 1) <= got / result <= size(indices) + 1

- id: torch-embedding-bag-max-drops-nan
  why: In the mode `max`, a NaN survives only as the first of its bag, unlike in torch.max.
  severity: moderate
  op: embedding_bag
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: float
  where: mode == "max" and isnan(weight)
  returns: got == weight

- id: torch-causal-attention-with-a-negative-scale
  why: >-
    The fused kernel hides a later key with a score of -inf and then scales it. A negative scale
    makes that +inf, and the row NaN. The math backend is right.
  severity: moderate
  op: scaled_dot_product_attention
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: float
  forms: [function, threads]
  where: is_causal == True and scale <= 0

- id: torch-attention-loses-nan-in-a-short-row
  why: >-
    In the fused kernel, a row of NaN scores that is shorter than a vector gives zeros, as a wholly
    masked one does. The math backend gives NaN.
  link: https://github.com/pytorch/pytorch/issues/141128
  severity: moderate
  op: scaled_dot_product_attention
  backends: torch-cpu
  versions: ">=2.13"
  check: value
  symptom: number for nan
  dtypes: float
  where: isnan(query) and s < 16
  returns: got == 0

- id: torch-fused-attention-does-not-check-shapes
  why: >-
    The fused kernel takes values of another length than the keys, and an empty batch returns before
    any check.
  link: https://github.com/pytorch/pytorch/pull/193728
  severity: moderate
  op: scaled_dot_product_attention
  backends: torch-cpu
  versions: ">=2.13"
  check: error
  symptom: does not raise
  dtypes: float
  where: [size(query) == 0, not size(attn_mask) > 0]
  message: a key has no value|the keys have another width

- id: torch-embedding-bag-trusts-its-offsets
  why: >-
    It checks neither that the offsets rise, nor that a closing one is the number of indices. With
    no bag for the indices it can crash.
  link: https://github.com/pytorch/pytorch/pull/191608
  severity: serious
  op: embedding_bag
  backends: torch-cpu
  versions: ">=2.13"
  dtypes: float
  explains:
    - {check: error, symptom: does not raise, message: the offsets fall}
    - {check: crash, symptom: crash, where: size(offsets) == 1 and include_last_offset == 1, repeats: false}
