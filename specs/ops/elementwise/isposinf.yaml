like: predicate
dtypes: real
oracle: comparisons.isposinf
torch: {casting: non-promoting, forms: {out: "torch.isposinf(x, out=out)"}}
array-api: null
