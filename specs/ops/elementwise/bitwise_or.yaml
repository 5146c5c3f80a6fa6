like: bitwise
oracle: representation.bitwise_or
operator: or_
