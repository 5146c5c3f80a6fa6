like: product
dtypes: all
casting: non-promoting
numpy:
  call: np.matmul(x, y)
  forms: {operator: x @ y, linalg: "np.linalg.matmul(x, y)", out: "np.matmul(x, y, out=out)"}
torch:
  call: torch.matmul(x, y)
  promotes: false
  forms:
    operator: x @ y
    method: x.matmul(y)
    out: torch.matmul(x, y, out=out)
    # `conj` only sets a flag, which each kernel has to heed.
    lazy-x: {call: x.conj_physical().conj() @ y, lacks: real}
    lazy-y: {call: x @ y.conj_physical().conj(), lacks: real}
array-api: {call: "xp.matmul(x, y)", forms: {operator: x @ y}}
