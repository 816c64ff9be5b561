questions:
  @NAME@:   # the student's variable
    prompt: A train covers 150 km in 2 hours. What is its mean speed?
    kind: quantity   # any unit that fits will do, but there must be one
    answer: 75 km/h   # or a reference that returns a number, with `unit: km/h`
    # slips: {no-unit: 0.5}   # the share for the right number alone
