questions:
  @NAME@:   # the student's variable
    prompt: Give two whole numbers above 1 whose product is 60.
    kind: custom
    asks_for: A pair of whole numbers.
    reference: @MODULE@.check   # the checker
    answer: [6, 10]   # one that passes, for `grader verify`
