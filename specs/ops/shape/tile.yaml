like: rearrangement
args: {x: array, repetitions: value}
numpy: np.tile(x, repetitions)
torch: {call: "torch.tile(x, repetitions)", forms: {method: x.tile(repetitions)}}
array-api: xp.tile(x, repetitions)
