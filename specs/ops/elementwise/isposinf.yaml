like: predicate
dtypes: real
oracle: comparisons.isposinf
torch: {forms: {out: "torch.isposinf(x, out=out)"}}
array-api: null
