- backends: numpy
  versions: ">=2.4"
  check: relation
  symptom: broken relation
  dtypes: float
  message: zeros are negative
  where: {x: 0}
  why: The vector sort exchanges by minimum and maximum, which turns one zero into the other.
