questions:
  @NAME@:   # the student's variable
    prompt: Give the area of a ring with outer radius $a$ and inner radius $b$.
    kind: expression
    symbols: [a, b]   # or with ranges, as in {a: {uniform: [2, 3]}}
    answer: pi (a^2 - b^2)
    # up_to: constant   # for an antiderivative; or `factor`
