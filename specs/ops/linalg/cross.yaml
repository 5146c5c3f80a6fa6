like: product
args: {x: array, y: array, axis: value}
numpy: {call: "np.linalg.cross(x, y, axis=axis)", forms: {alias: "np.cross(x, y, axis=axis)"}}
torch:
  call: torch.linalg.cross(x, y, dim=axis)
  promotes: false
  forms: {method: "x.cross(y, axis)", out: "torch.linalg.cross(x, y, dim=axis, out=out)"}
array-api: xp.linalg.cross(x, y, axis=axis)
