like: shift
oracle: representation.right_shift
operator: rshift
numpy: {name: right_shift}
differs:
  - for: torch
    oracle: representation.right_shift_within_width
    source: "torch.bitwise_right_shift: a count of the dtype's width or more is undefined"
