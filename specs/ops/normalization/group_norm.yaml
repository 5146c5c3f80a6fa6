like: layer
args:
  x: array(n, num_groups * c, h, w)
  num_groups: [2, 1, 3]
  weight: array(num_groups * c) | none
  bias: array(num_groups * c) | none
  eps: [1e-5, 0.1]
requires: c * h * w > 1
formula: group_norm(x, num_groups, weight, bias, eps)
empty: n
invalid:
  the groups do not divide the channels: num_groups = 2 * c + 1
  there are no groups: num_groups = 0
  the weight has another length: weight = weight[1:]
torch: {call: "F.group_norm(x, num_groups, weight, bias, eps)"}
also:
  wide_weights:
    args: {x: "array(n, 2 * c, h, w)", weight: "array[float32](2 * c)", bias: "array[float32](2 * c)"}
    dtypes: half
    extremes: []
    requires: c * h * w > 1
    formula: group_norm(x, 2, weight, bias, 1e-5)
    torch: F.group_norm(x, 2, weight, bias)
