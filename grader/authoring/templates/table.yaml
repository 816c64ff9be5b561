questions:
  @NAME@:   # the student's variable
    prompt: A bag holds one red ball and three blue. Give each colour's share, labelled `red` and `blue`.
    kind: table   # matched by label, so the prompt must name the labels
    answer: {red: 0.25, blue: 0.75}
