title: Summing variables out
source: Lecture 5, slides 22-23
prompt: |
  A *marginal* distribution is that of some variables, with the others ignored.

  {{ joint_argument }} Try the first two functions on this table.

  {{ xy_table }}
questions:
  p_x:
    prompt: Write `marginal_x(joint)`, which returns the list of each $P(X = x)$, in the table's order.
    kind: function
    variable: marginal_x
    reference: tables.row_marginal
    examples: [{}]
    hidden: &edges [{joint: [[0.2, 0, 0.3], [0, 0, 0.5]]}]
    generate: &tables {count: 8, reference: joint_tables.draw_joint}
    mistakes:
      - reference: tables.column_marginal
        hint: You have summed $X$ out. Sum over the variable that you want to be rid of.
  p_y:
    prompt: Write `marginal_y(joint)`, which returns the list of each $P(Y = y)$, in the table's order.
    kind: function
    variable: marginal_y
    reference: tables.column_marginal
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: tables.row_marginal
        hint: You have summed $Y$ out. Sum over the variable that you want to be rid of.
  p_wet:
    prompt: |
      Write `chance_of_wet(cloudy, sprinkler, rain, wet)`, which returns the overall probability that a
      lawn is wet.

      {{ lawn_arguments }}
    kind: function
    variable: chance_of_wet
    points: 2
    reference: lawn.p_wet
    examples: [{}]
    hidden: [{cloudy: 0}, {cloudy: 1}]
    generate: {count: 8, reference: lawn.draw_lawn}
    mistakes:
      - reference: lawn.p_wet_if_causes_independent
        hint: |
          Sprinkler and rain are independent only once the sky is known. Multiply their chances under
          each sky, and sum the sky out last.
solution: |
  The cells of a row are the separate ways for $X$ to take that value, so they add up to its
  probability. The rows give {{ p_x[0] | sig }} for $X$, and the columns give {{ p_y[0] | sig }} for $Y$.

  For the lawn, three variables have to go: the sky $c$, the sprinkler $s$ and the rain $r$. Add up
  their eight combinations:

  $$P(\text{wet}) = \sum_{c, s, r} P(c)\,P(s \mid c)\,P(r \mid c)\,P(\text{wet} \mid s, r) = {{ p_wet[0] | sig }}.$$
