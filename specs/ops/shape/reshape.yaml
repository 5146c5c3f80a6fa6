like: rearrangement
args: {x: array, shape: value}
views: true
numpy: {call: "np.reshape(x, shape)", forms: {method: x.reshape(shape)}}
torch: {call: "torch.reshape(x, shape)", forms: {method: x.reshape(shape)}}
array-api: xp.reshape(x, shape)
