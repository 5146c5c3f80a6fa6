like: factorization
inputs: factorizations.determinants
torch: {forms: {method: x.det()}}
