questions:
  @NAME@:
    prompt: Write `@NAME@(items)`, which returns a list of the items in order, each only once.
    kind: tests
    tests: @MODULE@   # every test in reference/@MODULE@.py
    reference: @MODULE@.in_order   # the model answer, on which `grader verify` runs the tests
