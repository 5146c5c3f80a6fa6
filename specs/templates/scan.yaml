# A running sum or product. `$name` is its short name, such as cumsum.
inputs: lanes
args: {x: array, axis: axis, include_initial: [false, true]}
dtypes: all
returns: accumulated
nan: propagate
casting: reduction
checks: [promotion, casting, errors, gradient, nan_policy]
numpy:
  call: np.$op(x, axis=axis, include_initial=include_initial)
  forms:
    out: np.$op(x, axis=axis, include_initial=include_initial, out=out)
    alias: {call: "np.$name(x, axis=axis)", when: {include_initial: false}}
    method: {call: "x.$name(axis=axis)", when: {include_initial: false}}
torch:
  call: {call: "torch.$name(x, axis)", when: {include_initial: false}}
  forms:
    method: {call: "x.$name(axis)", when: {include_initial: false}}
    inplace: {call: "x.${name}_(axis)", when: {include_initial: false}}
    out: {call: "torch.$name(x, axis, out=out)", when: {include_initial: false}}
array-api: xp.$op(x, axis=axis, include_initial=include_initial)
