# A reduction that leaves out the NaNs.
like: reduction
nan: omit
numpy: {forms: {method: null}}
array-api: null
