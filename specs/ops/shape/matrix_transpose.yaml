like: rearrangement
args: {x: array}
views: true
numpy: {call: np.matrix_transpose(x), forms: {attribute: x.mT, linalg: np.linalg.matrix_transpose(x)}}
torch: {call: x.mT, forms: {transpose: "torch.transpose(x, -2, -1)"}}
array-api: {call: xp.matrix_transpose(x), forms: {attribute: x.mT}}
