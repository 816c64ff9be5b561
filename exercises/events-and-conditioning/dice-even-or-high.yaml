title: Even or high
source: Lecture 2, slide 9
given: {high: 7}
prompt: |
  Two fair dice are rolled and their faces are added. Call the total *high* if it is
  at least {{ high }}. Find the probability that the total is:
questions:
  p_even:
    prompt: even;
    kind: probability
    reference: dice.p_even
  p_high:
    prompt: high;
    kind: probability
    reference: dice.p_high
    mistakes:
      - reference: dice.p_strictly_above
        hint: '"At least {{ high }}" includes {{ high }} itself.'
  p_both:
    prompt: both even and high;
    kind: probability
    variable: p_even_and_high
    reference: dice.p_even_and_high
  p_union:
    prompt: even, or high, or both.
    kind: probability
    variable: p_even_or_high
    reference: events.addition_rule
    uses: {p_a: p_even, p_b: p_high, p_a_and_b: p_both}
    mistakes:
      - reference: events.added
        hint: Totals that are both even and high are counted twice in your sum.
      - reference: dice.p_even_or_strictly_above
        hint: '"At least {{ high }}" includes {{ high }} itself.'
      - reference: dice.p_even_or_high_by_totals
        hint: The eleven totals are not equally likely. Count pairs of faces instead.
solution: |
  The 36 ordered pairs of faces are equally likely, so count pairs. That gives {{ p_even }} for even,
  {{ p_high }} for high and {{ p_both }} for both. Adding the first two counts the overlap twice, so
  $$P(\text{even or high}) = {{ p_even }} + {{ p_high }} - {{ p_both }} = {{ p_union }}.$$
