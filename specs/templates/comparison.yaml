# A test of each pair of elements.
like: binary
dtypes: real
returns: bool
checks: [promotion, casting, errors]
numpy: {forms: {inplace-operator: null}}
torch: {forms: {inplace-operator: null}}
array-api: {forms: {inplace-operator: null}}
