like: ordering
returns: {values: same, indices: int64}
oracle: ordering.sort
relations: [positions.point_at_values, positions.are_distinct, ordering.keep_zeros]
numpy:
  gives: values
  call: {call: "np.sort(x, axis, kind='stable' if stable else None)", when: {descending: false}}
  forms:
    inplace: {call: "x.sort(axis) or x", when: {descending: false, stable: false}}
torch:
  call: torch.sort(x, dim=axis, descending=descending, stable=stable)
  forms:
    method: x.sort(dim=axis, descending=descending, stable=stable)
    out: torch.sort(x, dim=axis, descending=descending, stable=stable, out=out)
jax: {call: "jnp.sort(x, axis, descending=descending, stable=stable)", gives: values}
array-api: {call: "xp.sort(x, axis=axis, descending=descending, stable=stable)", gives: values}
