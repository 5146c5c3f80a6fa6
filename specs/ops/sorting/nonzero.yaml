inputs: lookup_inputs.one_array
args: {x: array}
dtypes: all
returns: int64
oracle: lookups.nonzero
checks: promotion
numpy:
  call: np.stack(np.nonzero(x), axis=-1)
  forms: {method: "np.stack(x.nonzero(), axis=-1)", argwhere: "np.argwhere(x)"}
torch:
  call: torch.nonzero(x)
  forms: {method: "x.nonzero()", tuple: "torch.stack(torch.nonzero(x, as_tuple=True), dim=-1)"}
array-api: xp.stack(xp.nonzero(x), axis=-1)
