title: The addition rule
source: Lecture 2, slides 7-8
given: {p_a: 0.5, p_b: 0.4, p_a_and_b: 0.2}
questions:
  p_union:
    prompt: |
      Write `addition_rule(p_a, p_b, p_a_and_b)`, which returns $P(A \text{ or } B)$ from $P(A)$,
      $P(B)$ and $P(A \text{ and } B)$. Try it on {{ p_a }}, {{ p_b }} and {{ p_a_and_b }}.
    kind: function
    variable: addition_rule
    reference: events.addition_rule
    examples: [{}]
    hidden: [{p_a_and_b: 0}, {p_a: 1, p_b: 1, p_a_and_b: 1}]
    generate:
      count: 12
      inputs: {p_a: {uniform: [0.3, 0.5]}, p_b: {uniform: [0.3, 0.5]}, p_a_and_b: {uniform: [0, 0.3]}}
    mistakes:
      - reference: events.addition_keeping_overlap
        hint: The sum $P(A) + P(B)$ counts twice the outcomes in which both happen.
solution: |
  The sum $P(A) + P(B)$ counts the overlap twice, so take it off once:
  $$P(A \text{ or } B) = {{ p_a }} + {{ p_b }} - {{ p_a_and_b }} = {{ p_union[0] }}.$$
