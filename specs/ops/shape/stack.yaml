like: rearrangement
args: {xs: array, axis: value}
casting: promoting
checks: [casting, errors]
numpy: {call: "np.stack(xs, axis)", forms: {out: "np.stack(xs, axis, out=out)"}}
torch: {call: "torch.stack(xs, axis)", forms: {out: "torch.stack(xs, axis, out=out)"}}
array-api: xp.stack(xs, axis=axis)
