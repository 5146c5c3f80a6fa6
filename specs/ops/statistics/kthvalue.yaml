like: ordering
args: {x: array, axis: axis, k: [2, 1, 8, 30], keepdims: [false, true]}
returns: {values: same, indices: int64}
signed_zero: unspecified
oracle: selection.kthvalue
relations: positions.point_at_values
numpy:
  gives: values
  call: {call: "np.partition(x, k - 1, axis).take(k - 1, axis)", when: {keepdims: false}}
  forms:
    indexed:
      call: np.take_along_axis(x, np.argpartition(x, k - 1, axis), axis).take(k - 1, axis)
      when: {keepdims: false}
torch:
  call: torch.kthvalue(x, k, axis, keepdims)
  forms: {method: "x.kthvalue(k, axis, keepdims)", out: "torch.kthvalue(x, k, axis, keepdims, out=out)"}
differs:
  - {for: jax, nan: unspecified, source: "jax.numpy.partition: a NaN with its sign bit set comes first"}
