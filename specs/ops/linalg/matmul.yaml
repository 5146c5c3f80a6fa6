like: product
dtypes: all
casting: non-promoting
numpy:
  call: np.matmul(x, y)
  forms: {operator: x @ y, linalg: "np.linalg.matmul(x, y)", out: "np.matmul(x, y, out=out)"}
torch:
  call: torch.matmul(x, y)
  promotes: false
  forms: {operator: x @ y, method: x.matmul(y), out: "torch.matmul(x, y, out=out)"}
array-api: {call: "xp.matmul(x, y)", forms: {operator: x @ y}}
