like: dense
args:
  x: array(n, groups * c, h, w)
  weight: array(groups * c, f, kh, kw)
  bias: array(groups * f) | none
  stride: [[1, 1], [2, 2], [3, 1]]
  padding: [0, 1]
  output_padding: [[0, 0], [1, 0]]
  groups: [1, 2]
  dilation: [1, 2]
sizes: {kh: [3, 1, 2], kw: [2, 1, 3]}
requires: output_padding[0] < max(stride[0], dilation) and min(h + kh, w + kw) >= 2 * padding + 2
formula: transposed_convolution(x, weight, bias, stride, padding, output_padding, dilation, groups)
empty: n
invalid:
  the channels differ: x = x[:, 1:]
  the output padding is a whole stride: output_padding = (0, 1)
  the padding leaves no output: padding = h + kh
torch: {call: "F.$op(x, weight, bias, stride, padding, output_padding, groups, dilation)"}
jax:
  call:
    call: >-
      jax.lax.conv_transpose(x, weight, stride, [(p := dilation * (k - 1) - padding, p + more) for k, more in zip(weight.shape[2:], output_padding)],
      [dilation] * 2, ("NCHW", "OIHW", "NCHW"), True) + (0 if bias is None else bias[:, None, None])
    when: {groups: 1}
