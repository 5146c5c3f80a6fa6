like: rearrangement
args: {x: array, indices: "array[int64]", axis: axis | none, reach: [inside, negative]}
numpy:
  call: np.take(x, indices, axis)
  forms: {method: "x.take(indices, axis)", out: "np.take(x, indices, axis, out=out)"}
torch:
  call: {call: "torch.index_select(x, axis, indices)", when: {axis: int, reach: inside}}
  forms:
    indexing: {call: "x.movedim(axis, 0)[indices].movedim(0, axis)", when: {axis: int}}
    flat: {call: "torch.take(x, indices)", when: {axis: [null]}}
    out: {call: "torch.index_select(x, axis, indices, out=out)", when: {axis: int, reach: inside}}
array-api: {call: {call: "xp.take(x, indices, axis=axis)", when: {axis: int}}}
also:
  out_of_range:
    args: {x: array, indices: "array[int64]", axis: axis | none, mode: [wrap, clip, raise]}
    dtypes: [int32, float32]
    numpy: np.take(x, indices, axis, mode=mode)
    # On a GPU torch checks with an assertion that ends the process, so this is for the host.
    torch: {call: {call: "torch.index_select(x.cpu(), axis, indices.cpu())", when: {axis: int, mode: raise}}}
    jax: {call: {call: "jnp.take(x, indices, axis, mode=mode)", when: {mode: [wrap, clip]}}}
    cupy: {call: {call: "cp.take(x, indices, axis)", when: {mode: wrap}}}
  one_index:
    args: {x: array, indices: "array[int64]", axis: axis, reach: [inside]}
    inputs: rearranging_inputs.take_one
    dtypes: [int64, float32]
    numpy: np.take(x, indices, axis)
    torch: torch.index_select(x, axis, indices).squeeze(axis)
