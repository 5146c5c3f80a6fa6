like: transcendental-binary
oracle: elementary.logaddexp
formula: logaddexp(x, y)
tolerance: {ulp: 4.5, bound: elementary.log_of_sum_bound}
torch: {forms: {inplace: null}}
