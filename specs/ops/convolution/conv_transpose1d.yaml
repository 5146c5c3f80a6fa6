like: dense
args:
  x: array(n, groups * c, w)
  weight: array(groups * c, f, k)
  bias: array(groups * f) | none
  stride: [1, 2, 3]
  padding: [0, 1, 3]
  output_padding: [0, 1]
  groups: [1, 2]
  dilation: [1, 2]
sizes: {k: [3, 1, 4]}
requires: output_padding < max(stride, dilation) and (w - 1) * stride + dilation * (k - 1) >= 2 * padding
formula: transposed_convolution(x, weight, bias, stride, padding, output_padding, dilation, groups)
empty: n
invalid:
  the channels differ: x = x[:, 1:]
  the output padding is a whole stride: output_padding = 1
  the padding leaves no output: padding = w + k
  the stride is 0: stride = 0
torch: {call: "F.$op(x, weight, bias, stride, padding, output_padding, groups, dilation)"}
jax:
  call:
    call: >-
      jax.lax.conv_transpose(x, weight, [stride], [(p := dilation * (weight.shape[2] - 1) - padding, p + output_padding)],
      [dilation], ("NCH", "OIH", "NCH"), True) + (0 if bias is None else bias[:, None])
    when: {groups: 1}
