like: layer
args: {x: "array(..., d)", weight: array(d) | none, bias: array(d) | none, eps: [1e-5, 1e-12, 0.1]}
formula: layer_norm(x, weight, bias, eps)
empty: "..."
long: d
invalid:
  the weight has another length: weight = weight[1:]
  the bias has another length: bias = bias[1:]
torch: {call: "F.layer_norm(x, x.shape[-1:], weight, bias, eps)"}
also:
  two_axes:
    args: {x: "array(n, h, w)", weight: "array(h, w) | none", bias: "array(h, w)", eps: [1e-5]}
    formula: layer_norm(x, weight, bias, eps, (1, 2))
    dtypes: [bfloat16, float32]
    extremes: []
    torch: F.layer_norm(x, x.shape[1:], weight, bias, eps)
  wide_weights:
    args: {x: "array(n, d)", weight: "array[float32](d)", bias: "array[float32](d)", eps: [1e-5]}
    dtypes: half
    extremes: []
    formula: layer_norm(x, weight, bias, eps)
    torch: F.layer_norm(x, x.shape[-1:], weight, bias, eps)
  plain:
    args: {x: "array(..., d)", eps: [1e-5, 0.1]}
    formula: layer_norm(x, eps=eps)
    jax: jax.nn.standardize(x, epsilon=eps, algorithm="stable")
