like: layer
args:
  indices: array[int64](n)
  weight: array(v, d)
  offsets: array[int64](bags + include_last_offset)
  scale_grad_by_freq: [false, true]
  mode: [sum, mean, max]
  per_sample_weights: array(n) | none
  include_last_offset: [false, true]
  padding_idx: [null, 0, -1]
holds: {indices: indices(v), offsets: "offsets(n, include_last_offset)"}
requires: (mode == 'sum' or not per_sample_weights) and not (mode == 'max' and scale_grad_by_freq)
formula: >-
  embedding_bag(weight, indices, offsets, mode, per_sample_weights, include_last_offset,
  padding_idx, scale_grad_by_freq)
empty: n
invalid:
  an index is too large: indices = indices * 0 + v
  an index is negative: indices = indices * 0 - 1
  the first bag does not start at 0: offsets = np.maximum(offsets, 1)
  the last bag starts past the end: offsets = np.append(offsets, n + 1)
  the offsets fall: offsets = np.array([0, n, n - 1, n])
  the last offset is not the end: offsets = offsets[:1] if include_last_offset and n else offsets
torch:
  call: >-
    F.embedding_bag(indices, weight, offsets, None, 2, scale_grad_by_freq, mode, False,
    per_sample_weights, include_last_offset, padding_idx)
