like: predicate
oracle: comparisons.logical_not
torch: {forms: {inplace: x.logical_not_(), out: "torch.logical_not(x, out=out)"}}
array-api: {call: xp.logical_not(x), lacks: [int, inexact]}
