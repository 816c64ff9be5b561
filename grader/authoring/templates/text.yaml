questions:
  @NAME@:   # the student's variable
    prompt: What is the square root of the variance called?
    kind: text
    answer: standard deviation
    accept: [SD, std]   # other right answers
    # slips: {spelling: 0.5}   # the share for a near miss
