like: bitwise
oracle: representation.bitwise_and
operator: and_
