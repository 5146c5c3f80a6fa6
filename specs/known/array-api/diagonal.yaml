- backends: "array-api:array_api_strict"
  versions: "numpy>=2.0"
  check: [crash, shape]
  symptom: [crash, wrong shape]
  dtypes: all
  where: {offset: -2147483648}
  why: Negating the offset overflows a C int, so the view lies far outside the array.
