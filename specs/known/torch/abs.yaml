- backends: torch-cpu
  versions: ">=2.11"
  check: casting
  symptom: refuses cast
  dtypes: complex
  destinations: complex
  message: Found dtype Complex
  why: For a complex input, a complex `out` of the other precision is refused.
