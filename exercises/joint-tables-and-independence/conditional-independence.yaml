title: Independent only on a condition
source: Lecture 5, slide 30
given:
  table: [[[0.2, 0.05], [0.2, 0.05]], [[0.09, 0.36], [0.01, 0.04]]]
prompt: |
  {{ events_argument }} $P(A)$ is neither 0 nor 1.
  Count probabilities as equal if they differ by less than $10^{-9}$.

  Try your functions on a day in a garden, where $A$ is a cloudy sky, $B$ is a running sprinkler and $C$
  is rain: `{{ table }}`.
questions:
  p_both_given_cloudy:
    prompt: Write `both_given_a(table)`, which returns $P(B, C \mid A)$.
    kind: function
    variable: both_given_a
    reference: three_events.p_both_given_first
    examples: [{}]
    hidden: &edges [{table: [[[0.25, 0], [0, 0.25]], [[0, 0.25], [0.25, 0]]]}]
    generate: &tables {count: 8, reference: three_events.draw_table}
    mistakes:
      - reference: three_events.chain_product
        hint: That is the chance of all three. You already know that $A$ has happened.
  p_both:
    prompt: Write `both_overall(table)`, which returns $P(B, C)$.
    kind: function
    variable: both_overall
    reference: three_events.p_both
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: three_events.product_of_last_marginals
        hint: $P(B)\,P(C)$ assumes that the two are independent. They may be linked through $A$.
  conditionally_independent:
    prompt: |
      Write `conditionally_independent(table)`, which returns `True` if $B$ and $C$ are independent once
      you know whether $A$ happened, whichever way that went, and `False` if not.
    kind: function
    all_or_nothing: true
    reference: three_events.conditionally_independent
    examples: &contrast
      - {}
      - {table: [[[0.25, 0], [0, 0.25]], [[0, 0.25], [0.25, 0]]]}
    hidden: &mixed
      - {table: [[[0.4, 0.1], [0.1, 0.2]], [[0.05, 0.05], [0.05, 0.05]]]}
      - {table: [[[0.03, 0.07], [0.12, 0.28]], [[0.03, 0.07], [0.12, 0.28]]]}
    generate: &maybe {count: 10, reference: three_events.draw_maybe_independent}
    mistakes:
      - reference: three_events.independent_when_first_happens
        hint: Check the case in which $A$ does not happen, too.
      - reference: three_events.unconditionally_independent
        hint: That sums $A$ out. To condition on it, look at each of its values by itself.
  unconditionally_independent:
    prompt: |
      Write `unconditionally_independent(table)`, which returns `True` if $B$ and $C$ are independent when
      you know nothing of $A$, and `False` if not.
    kind: function
    all_or_nothing: true
    reference: three_events.unconditionally_independent
    examples: *contrast
    hidden: *mixed
    generate: *maybe
    mistakes:
      - reference: three_events.conditionally_independent
        hint: Independence for each value of $A$ is another matter. Sum $A$ out before you test.
working: {product: three_events.product_of_last_marginals}
solution: |
  To condition on $A$, take one half of the table and divide it by its sum. On cloudy days, sprinkler
  and rain come together with probability {{ p_both_given_cloudy[0] | sig }}. In both halves of the
  garden's table,

  $$P(B, C \mid a) = P(B \mid a)\,P(C \mid a),$$

  so the two are conditionally independent. This says the same as $P(B \mid C, a) = P(B \mid a)$, or as
  $P(C \mid B, a) = P(C \mid a)$: once you know the sky, neither is news about the other.

  To ignore $A$, add the two halves. Then $P(B, C) = {{ p_both[0] | sig }}$, which is less than
  $P(B)\,P(C) = {{ product | sig }}$: a running sprinkler hints at a clear sky, and so at no rain. Neither kind of
  independence implies the other.
