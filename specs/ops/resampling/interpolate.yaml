like: layer
args:
  x: array(n, c, h, w)
  size: [[5, 7], [1, 2], [12, 3], [3, 1], null]
  scale_factor: [null, 2.0, 0.5, [1.7, 0.6]]
  mode: [bilinear, nearest, nearest-exact, bicubic, area]
  align_corners: [null, true]
  recompute_scale_factor: [null, true]
  antialias: [false, true]
sizes: {n: [2, 1]}
requires: >-
  (scale_factor is None is recompute_scale_factor if size else scale_factor and min(h, w) > 1)
  and bool(align_corners) + antialias <= mode.startswith("bi")
formula: interpolate(x, size, scale_factor, mode, align_corners, recompute_scale_factor, antialias)
extremes: [some NaN, some infinite]
invalid:
  # An area is an adaptive pool, which may have no windows.
  a size is 0: size = size if mode == 'area' else (0, 2)
  both a size and a scale are given: scale_factor = 2.0
  the mode is for one axis: mode = 'linear'
torch:
  call: {call: "F.$op(x, size, scale_factor, mode, align_corners, recompute_scale_factor)", when: {antialias: false}}
  forms:
    antialiased: {call: "F.$op(x, size, scale_factor, mode, None, recompute_scale_factor, antialias)", when: {antialias: true}}
also:
  one_axis:
    args: {x: "array(2, 2, w)", scale_factor: [2.0, 0.3, 0.75, 1.1, 1.5, 2.3], mode: [linear, nearest, nearest-exact]}
    sizes: {w: [7, 1, 2, 3, 4, 10, 41]}
    requires: w * scale_factor >= 1
    dtypes: [float32, float64]
    formula: interpolate(x, None, scale_factor, mode)
    torch: F.interpolate(x, None, scale_factor, mode)
  volumes:
    args: {x: "array(1, c, d, h, w)", size: [[2, 5, 3], [4, 1, 2]], mode: [trilinear, nearest], align_corners: [null, true]}
    requires: not align_corners or mode == "trilinear"
    dtypes: float32
    formula: interpolate(x, size, None, mode, align_corners)
    torch: F.interpolate(x, size, None, mode, align_corners)
  like_pillow:
    args: {x: "array(2, h, w)", size: [[5, 7], [2, 3]], method: [linear, cubic]}
    formula: interpolate(x[None], size, None, "bi" + method, antialias=True)[0]
    extremes: []
    jax: jax.image.resize(x, (2, *size), method)
