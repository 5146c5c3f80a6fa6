like: creation
args: {rows: value, columns: value, k: value, dtype: value}
numpy:
  call: np.eye(rows, columns, k, dtype=dtype)
  forms: {identity: {call: "np.identity(rows, dtype)", when: {k: 0, columns: [null]}}}
torch:
  call: {call: "torch.eye(rows, columns, dtype=dtype)", when: {k: 0, columns: int}}
  forms:
    square: {call: "torch.eye(rows, dtype=dtype)", when: {k: 0, columns: [null]}}
    out: {call: "torch.eye(rows, columns, out=out)", when: {k: 0, columns: int}}
array-api: xp.eye(rows, columns, k=k, dtype=dtype)
