like: ordering
returns: {indices: int64}
oracle: ordering.argsort
relations: [ordering.put_in_order, positions.are_distinct]
checks: [promotion, errors, nan_policy]
numpy:
  call: {call: "np.argsort(x, axis, kind='stable' if stable else None)", when: {descending: false}}
  forms:
    method: {call: "x.argsort(axis)", when: {descending: false, stable: false}}
torch:
  call: torch.argsort(x, dim=axis, descending=descending, stable=stable)
  forms:
    method: x.argsort(dim=axis, descending=descending, stable=stable)
jax: jnp.argsort(x, axis, descending=descending, stable=stable)
array-api: xp.argsort(x, axis=axis, descending=descending, stable=stable)
