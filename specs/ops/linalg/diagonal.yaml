like: rearrangement
inputs: diagonals.diagonal_inputs
oracle: diagonals.diagonal
args: {x: array, offset: value, axis1: value, axis2: value}
views: true
numpy:
  call: np.diagonal(x, offset, axis1, axis2)
  forms:
    method: x.diagonal(offset, axis1, axis2)
    linalg: {call: "np.linalg.diagonal(x, offset=offset)", when: {axis1: -2, axis2: -1}}
torch:
  call: torch.diagonal(x, offset, axis1, axis2)
  forms: {linalg: "torch.linalg.diagonal(x, offset=offset, dim1=axis1, dim2=axis2)"}
cupy: {call: "cp.diagonal(x, offset, axis1, axis2)", forms: {method: "x.diagonal(offset, axis1, axis2)"}}
array-api: {call: {call: "xp.linalg.diagonal(x, offset=offset)", when: {axis1: -2, axis2: -1}}}
