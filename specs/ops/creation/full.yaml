like: creation
args: {shape: value, value: value, dtype: value}
numpy:
  call: np.full(shape, value, dtype=dtype)
  forms: {like: "np.full_like(np.zeros(shape, dtype), value)"}
torch:
  call: torch.full(shape, value, dtype=dtype)
  forms:
    like: torch.full_like(torch.zeros(shape, dtype=dtype), value)
    fill: torch.zeros(shape, dtype=dtype).fill_(value)
    out: torch.full(shape, value, out=out)
array-api: xp.full(shape, value, dtype=dtype)
