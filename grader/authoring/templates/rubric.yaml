questions:
  @NAME@:
    prompt: Why does a correlation not prove a cause?
    kind: rubric   # written in Markdown, and marked in `grader review`
    points: 2
    criteria:   # they share the points
      - Says that a third quantity may drive both.
      - Gives an example.
