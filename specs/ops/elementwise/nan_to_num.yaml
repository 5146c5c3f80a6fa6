like: unary
oracle: representation.nan_to_num
gradient: representation.nan_to_num_slope
nan: replace
casting: non-promoting
numpy: {forms: {out: null, inplace: {call: "np.nan_to_num(x, copy=False)", lacks: integral}}}
array-api: null
also:
  given:  # 0 is falsy, and a replacement that is not finite must not be replaced in its turn
    args: {x: array, nan: [-2.5, .inf], posinf: [7.0, null, 0.0], neginf: [-9.0, null, 0.0]}
    numpy: np.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)
    torch:
      call: torch.nan_to_num(x, nan, posinf, neginf)
      forms:
        inplace: x.nan_to_num_(nan=nan, posinf=posinf, neginf=neginf)
        out: torch.nan_to_num(x, nan, posinf, neginf, out=out)
