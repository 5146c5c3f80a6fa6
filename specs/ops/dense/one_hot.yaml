like: layer
args: {x: "array(n, m)", num_classes: [5, 1, 300, -1]}
dtypes: int64
holds: {x: indices(num_classes if num_classes > 0 else 7)}
requires: n or num_classes > 0
formula: (x[..., None] == arange(num_classes if num_classes > 0 else x.max() + 1)) * 1
empty: n
invalid: {a class is too large: x = x * 0 + 5, a class is negative: x = x * 0 - 1}
torch:
  call: F.one_hot(x, num_classes)
  declines: data-dependent output shape  # compiled, with num_classes=-1
jax:
  call: {call: "jax.nn.one_hot(x, num_classes, dtype=x.dtype)", when: {num_classes: [5, 1, 300]}}
  validates: false
