like: rearrangement
args: {x: array, axis: axis | axes | none}
views: true
numpy: {call: "np.squeeze(x, axis)", forms: {method: x.squeeze(axis)}}
torch:
  call: {call: "torch.squeeze(x, axis)", when: {axis: [int, tuple]}}
  forms: {every-axis: {call: x.squeeze(), when: {axis: [null]}}}
array-api: {call: {call: "xp.squeeze(x, axis)", when: {axis: [int, tuple]}}}
differs:
  - for: torch
    oracle: rearranging.squeeze_where_possible
    source: "torch.squeeze: an axis that is longer than 1 is left unchanged"
