questions:
  @NAME@:   # the student's variable
    prompt: How many handshakes are there if five people each greet all the others?
    kind: integer   # exact
    answer: 10   # or `reference: module.function`, to compute it
