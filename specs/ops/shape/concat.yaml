like: rearrangement
args: {xs: array, axis: axis | none}
casting: promoting
checks: [casting, errors]
numpy: {call: "np.concatenate(xs, axis)", forms: {alias: "np.concat(xs, axis=axis)", out: "np.concatenate(xs, axis, out=out)"}}
torch:
  call: {call: "torch.cat(xs, axis)", when: {axis: int}}
  forms:
    alias: {call: "torch.concat(xs, axis)", when: {axis: int}}
    out: {call: "torch.cat(xs, axis, out=out)", when: {axis: int}}
array-api: xp.concat(xs, axis=axis)
