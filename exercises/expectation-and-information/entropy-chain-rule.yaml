title: The chain rule for entropy
source: Lecture 5, slide 49
given:
  table: [[[0.2, 0.05], [0.2, 0.05]], [[0.09, 0.36], [0.01, 0.04]]]
prompt: |
  Three variables $A$, $B$ and $C$ are each 0 or 1. The argument `table` is a nested list in which
  `table[a][b][c]` is $P(A = a, B = b, C = c)$. Some entries may be 0.

  {{ entropy_rule }} A conditional
  entropy is the entropy that you expect to be left once you learn the variables after the bar.

  Try your functions on a day in a garden, where $A$ is 1 if it is cloudy, $B$ if the sprinkler runs,
  and $C$ if it rains: `{{ table }}`.
questions:
  terms:
    prompt: |
      Write `entropy_terms(table)`, which returns the list of $H(A)$, $H(B \mid A)$ and
      $H(C \mid A, B)$, in bits.
    kind: function
    variable: entropy_terms
    points: 2
    reference: information.chain_terms
    examples: [{}]
    hidden: &edges [{table: [[[0.25, 0], [0, 0.25]], [[0, 0.25], [0.25, 0]]]}]
    generate: &tables {count: 8, reference: three_events.draw_table}
    mistakes:
      - reference: information.marginal_terms
        hint: These are $H(A)$, $H(B)$ and $H(C)$. Each term must allow for what the earlier variables told you.
  h_joint:
    prompt: Write `entropy_of_three(table)`, which returns the joint entropy $H(A, B, C)$ in bits.
    kind: function
    variable: entropy_of_three
    reference: information.h_three
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: information.marginal_terms_added
        hint: The variables' own entropies add up to the joint one only if they are independent.
solution: |
  Each term is the entropy that one more variable adds: $H(B \mid A) = H(A, B) - H(A)$, and
  $H(C \mid A, B) = H(A, B, C) - H(A, B)$. For the garden, the terms are {{ terms[0] | sig }}.

  The joint probability is the product $P(a)\,P(b \mid a)\,P(c \mid a, b)$, and the logarithm turns that
  into a sum:

  $$H(A, B, C) = H(A) + H(B \mid A) + H(C \mid A, B) = {{ h_joint[0] | sig }}.$$

  The entropy of the table's eight entries is the same number.
