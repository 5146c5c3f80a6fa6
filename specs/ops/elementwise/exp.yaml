like: transcendental
oracle: elementary.exp
formula: exp(x)
differs:
  - for: torch
    dtypes: complex
    oracle: elementary.exp_or_nan
    source: "exp(inf + inf * j) may be NaN: https://github.com/pytorch/pytorch/issues/95740"
