title: The chain rule, both ways
source: Lecture 5, slide 20
given:
  table: [[[0.22, 0.18], [0.0055, 0.0945]], [[0.091, 0.009], [0.0364, 0.3636]]]
prompt: |
  The chain rule writes the chance that several events all happen as a product. It takes the events
  one at a time, and each factor allows for those already taken.

  {{ events_argument }} The entry
  `table[1][1][1]` is above 0.

  Try your functions on a day in a garden, where $A$ is a cloudy sky, $B$ is rain and $C$ is wet grass:
  `{{ table }}`.
questions:
  forward:
    prompt: |
      Write `forward_factors(table)`, which returns the list of the three factors of $P(A, B, C)$ when
      the events are taken in the order $A$, $B$, $C$. The unconditional factor comes first.
    kind: function
    variable: forward_factors
    reference: three_events.forward
    examples: [{}]
    hidden: &edges [{table: [[[0.75, 0], [0, 0]], [[0, 0], [0, 0.25]]]}]
    generate: &tables {count: 8, reference: three_events.draw_table}
    mistakes:
      - reference: three_events.forward_forgetting_first
        hint: &both The last factor must be conditioned on *both* earlier events, not just the latest.
  backward:
    prompt: |
      Write `backward_factors(table)`, which does the same for the order $C$, $B$, $A$. Again the
      unconditional factor comes first.
    kind: function
    variable: backward_factors
    reference: three_events.backward
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: three_events.backward_forgetting_last
        hint: *both
      - reference: three_events.forward_reversed
        hint: These are the forward factors, listed backwards. Starting from $C$ changes every condition.
  joint:
    prompt: Write `chain_product(table)`, which returns the product of either list of factors.
    kind: function
    variable: chain_product
    reference: three_events.chain_product
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: three_events.product_of_all_marginals
        hint: $P(A)\,P(B)\,P(C)$ is the joint probability only for independent events.
solution: |
  Each factor is a ratio of sums from the table, such as $P(B \mid A) = P(A, B) / P(A)$. Each
  denominator cancels the numerator before it, whatever the order:

  $$P(A, B, C) = P(A)\,P(B \mid A)\,P(C \mid A, B) = P(C)\,P(B \mid C)\,P(A \mid B, C).$$

  For the garden, the factors are {{ forward[0] | sig }} forwards and {{ backward[0] | sig }} backwards.
  Both products are {{ chain_product[0] | sig }}, which is the entry `table[1][1][1]`. The order need not follow
  cause and effect.
