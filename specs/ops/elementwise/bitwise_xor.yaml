like: bitwise
oracle: representation.bitwise_xor
operator: xor
