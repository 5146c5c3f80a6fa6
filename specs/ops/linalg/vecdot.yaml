like: product
args: {x: array, y: array, axis: value}
numpy:
  call: np.vecdot(x, y, axis=axis)
  casting: promoting
  forms: {linalg: "np.linalg.vecdot(x, y, axis=axis)", out: "np.vecdot(x, y, axis=axis, out=out)"}
torch:
  call: torch.linalg.vecdot(x, y, dim=axis)
  promotes: false
  forms:
    out: torch.linalg.vecdot(x, y, dim=axis, out=out)
    lazy: {call: "torch.linalg.vecdot(x.conj_physical().conj(), y, dim=axis)", lacks: real}
cupy: null
array-api: xp.vecdot(x, y, axis=axis)
