title: A score for association
source: Lecture 2, slide 37
given: {p_a_and_b: 0.25, p_a: 0.3, p_b: 0.6}
prompt: |
  The score $\frac{P(A \text{ and } B)}{P(A)\,P(B)}$ compares how often two events come together with
  how often they would if they were independent. All three probabilities are above 0.

  Try your functions on these: a parent has a degree with probability {{ p_a }}, a child with
  probability {{ p_b }}, and both with probability {{ p_a_and_b }}.
questions:
  score:
    prompt: Write `association(p_a_and_b, p_a, p_b)`, which returns the score.
    kind: function
    variable: association
    reference: events.association
    examples: [{}]
    hidden: &independent [{p_a_and_b: 0.25, p_a: 0.5, p_b: 0.5}]
    generate: &inputs
      count: 8
      inputs: {p_a_and_b: {uniform: [0.01, 0.29]}, p_a: {uniform: [0.3, 0.5]}, p_b: {uniform: [0.3, 0.5]}}
    mistakes:
      - reference: events.odds_ratio
        hint: |
          That is the cross-product odds ratio of a 2 × 2 table. The score that is asked for
          is a different quantity, known as the lift.
  log_score:
    prompt: Write `log_association(p_a_and_b, p_a, p_b)`, which returns its natural logarithm.
    kind: function
    variable: log_association
    reference: events.log_association
    examples: [{}]
    hidden: *independent
    generate: *inputs
solution: |
  The score is $\frac{ {{ p_a_and_b }} }{ {{ p_a }} \times {{ p_b }} } = {{ score[0] | sig }}$, and its
  logarithm is {{ log_score[0] | sig }}. Independence would give 1 and 0, so degrees go together. The
  score is also called the lift, and its logarithm the pointwise mutual information.
