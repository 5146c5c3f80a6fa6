like: predicate
dtypes: real
oracle: comparisons.isneginf
torch: {casting: non-promoting, forms: {out: "torch.isneginf(x, out=out)"}}
array-api: null
