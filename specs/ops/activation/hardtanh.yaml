like: activation
oracle: activations.hardtanh
formula: clip(x, min_val, max_val)
args: {x: array, min_val: [-1, 0], max_val: [1, 6]}
dtypes: [signed, float]
tolerance: exact
torch:
  call: F.hardtanh(x, min_val, max_val)
  forms: {inplace: "F.hardtanh_(x, min_val, max_val)"}
jax: {call: {call: jax.nn.hard_tanh(x), when: {min_val: -1, max_val: 1}}}
also:
  fractional:
    args: {x: array, min_val: [-0.1], max_val: [2.3]}
    dtypes: float
    torch: F.hardtanh(x, min_val, max_val)
