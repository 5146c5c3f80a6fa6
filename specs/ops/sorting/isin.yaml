inputs: lookups.memberships
args: {x: array, y: array | scalar, invert: [false, true]}
dtypes: all
returns: bool
oracle: lookups.isin
checks: promotion
numpy: np.isin(x, y, invert=invert)
torch: torch.isin(x, y, invert=invert)
cupy: {call: "cp.isin(x, y, invert=invert)", scalars: []}
array-api: xp.isin(x, y, invert=invert)
