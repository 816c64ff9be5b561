questions:
  @NAME@:   # the student's variable
    prompt: What is the probability that two fair coins both show heads?
    kind: probability
    answer: 1/4   # or `reference: module.function`, to compute it
    mistakes:
      - {answer: 1/3, hint: One head can come about in two ways.}
