like: rearrangement
args: {x: array, shift: value, axis: axis | none}
numpy: np.roll(x, shift, axis)
torch:
  call: {call: "torch.roll(x, shift, axis)", when: {axis: [int, tuple]}}
  forms: {flat: {call: x.roll(shift), when: {axis: [null]}}}
array-api: xp.roll(x, shift, axis=axis)
