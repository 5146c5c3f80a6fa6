like: rearrangement
inputs: rearranging_inputs.along_axes
args: {x: array, axis: axis | axes | none}
numpy: {call: "np.flip(x, axis)", views: true}
torch:
  call: {call: "torch.flip(x, (axis,))", when: {axis: int}}
  forms: {method: {call: x.flip(axis), when: {axis: [int, tuple]}}}
array-api: {call: "xp.flip(x, axis=axis)", views: true}
