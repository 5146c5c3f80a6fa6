# Any namespace that follows the Array API standard. The backend binds it to `xp`.
imports:
  xp: import $module as xp
promotion: standard
results:
  floating: {integral: unspecified}
  quotient: {integral: unspecified}
  numeric: {bool: unspecified}
  accumulated: {bool: unspecified, signed: int64, unsigned: uint64}
casting: {promoting: unspecified, non-promoting: unspecified, reduction: unspecified}
lacks: [half, float8]
# The standard defines each op for some dtypes, and leaves open how the others are refused.
refusals:
  - ^(TypeError|ValueError|NotImplementedError)
  - (?i)^\w+:.*(support|implement|type)
# The standard leaves open what other invalid calls do, such as the maximum of an empty lane.
must_raise: axis is (out of range|longer than 1)|not broadcast|inner sides|has no axes
lacks_layouts: [reversed]
differs:
  - for: array-api
    subnormals: flush
    source: "Array API standard, Data Types: subnormal behavior is implementation-defined"
  - for: array-api
    integer_overflow: unspecified
    source: "Array API standard: it gives no result for an integer that overflows"
source:
  array: xp.asarray(np.array($values, "$numpy"), dtype=$dtype)
  full: xp.full($shape, $value, dtype=$dtype)
  dtype: xp.$name
  permute: xp.permute_dims($x, $axes)
  broadcast: xp.broadcast_to($x, $shape)
  host: np.from_dlpack($x)
