questions:
  @NAME@:   # the student's variable
    prompt: List the running totals of 2, 3 and 5.
    kind: array   # the shape must match; a matrix is a list of rows
    answer: [2, 5, 10]   # or `reference: module.function`, to compute it
