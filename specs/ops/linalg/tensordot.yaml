like: product
args: {x: array, y: array, axes: value}
numpy: {call: "np.tensordot(x, y, axes)", forms: {linalg: "np.linalg.tensordot(x, y, axes=axes)"}}
torch:
  call: torch.tensordot(x, y, axes)
  promotes: false
  forms: {out: "torch.tensordot(x, y, axes, out=out)"}
cupy: cp.tensordot(x, y, axes)
array-api: xp.tensordot(x, y, axes=axes)
