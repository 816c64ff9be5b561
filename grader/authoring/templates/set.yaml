questions:
  @NAME@:   # the student's variable
    prompt: Give the divisors of 12.
    kind: set   # in any order
    answer: [1, 2, 3, 4, 6, 12]
