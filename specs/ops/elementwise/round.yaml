like: rounding
dtypes: [int, inexact]
oracle: quotients.rint
numpy: {forms: {method: x.round(), rint: {call: np.rint(x), lacks: int}}}
also:
  decimals:
    args: {x: array, decimals: [2, -1, 1, 4, -3, 0, 12]}
    dtypes: [int, float]
    oracle: quotients.round_decimals
    points: [0.125, 0.375, 0.25, 0.025, 15, 25, -25, 1500, 2500]  # ties at these decimals
    # Scale, round half to even, unscale, as both docstrings say: three roundings.
    tolerance: {float: {ulp: 3, bound: quotients.rounded_scaling}}
    numpy: np.round(x, decimals)
    torch: {call: "torch.round(x, decimals=decimals)", forms: {inplace: x.round_(decimals=decimals)}}
    differs:
      - for: torch
        oracle: quotients.round_or_overflow
        source: "torch.round, Note: with `decimals` it can overflow, as float16 10000 does at 3"
