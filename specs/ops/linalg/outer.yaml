like: product
casting: promoting
signed_zero: {float: oracle, complex: unspecified}
tolerance: {real: exact, complex: {bound: products.outer_bound, norm: true}}
numpy: {call: "np.outer(x, y)", forms: {linalg: "np.linalg.outer(x, y)", out: "np.outer(x, y, out=out)"}}
torch: {call: "torch.outer(x, y)", forms: {method: x.outer(y), out: "torch.outer(x, y, out=out)"}}
cupy: {call: "cp.outer(x, y)", forms: {out: "cp.outer(x, y, out=out)"}}
array-api: xp.linalg.outer(x, y)
