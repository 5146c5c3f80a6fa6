like: predicate
dtypes: real
oracle: comparisons.isneginf
torch: {forms: {out: "torch.isneginf(x, out=out)"}}
array-api: null
