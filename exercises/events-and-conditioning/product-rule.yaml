title: The product rule
source: Lecture 2, slide 20
given: {p_a_given_b: 5/6, p_b: 0.3}
questions:
  p_joint:
    prompt: |
      Write `product_rule(p_a_given_b, p_b)`, which returns $P(A \text{ and } B)$ from $P(A \mid B)$
      and $P(B)$. Try it on {{ p_a_given_b }} and {{ p_b }}.
    kind: function
    variable: product_rule
    reference: events.product_rule
    examples: [{}]
    hidden: [{p_a_given_b: 0}, {p_a_given_b: 1, p_b: 0.4}]
    generate:
      count: 12
      inputs: {p_a_given_b: {uniform: [0, 1]}, p_b: {uniform: [0.01, 1]}}
solution: |
  For both to happen, $B$ must happen, and then $A$ must happen given that it did:
  $$P(A \text{ and } B) = P(A \mid B)\,P(B) = {{ p_a_given_b }} \times {{ p_b }} = {{ p_joint[0] }}.$$
