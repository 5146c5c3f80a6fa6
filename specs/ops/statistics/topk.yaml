like: ordering
args: {x: array, axis: axis, k: [2, 1, 8, 30], largest: [true, false]}
returns: {values: same, indices: int64}
signed_zero: unspecified
oracle: selection.topk
relations: [positions.point_at_values, positions.are_distinct]
numpy: null
torch:
  call: torch.topk(x, k, axis, largest)
  forms:
    method: x.topk(k, axis, largest)
    out: torch.topk(x, k, axis, largest, out=out)
    unsorted:
      call: torch.topk(x, k, axis, largest, sorted=False).values.sort(axis, largest).values
      gives: values
jax:
  call: {call: "jax.lax.top_k(x, k, axis=axis)", when: {largest: true}}
  returns: {values: same, indices: int32}
differs:
  - for: jax
    nan: unspecified
    source: "jax.numpy.partition, which is two calls of top_k: a NaN with its sign bit set comes first"
