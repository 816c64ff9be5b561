questions:
  @NAME@:   # the student's variable
    prompt: Which summary does one huge outlier move the most?
    kind: choice
    options: [median, mean, mode]   # leave out for yes or no
    answer: mean   # a list asks for all that apply
