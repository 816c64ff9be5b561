title: A mean of means
source: Lecture 5, slide 36
prompt: |
  {{ joint_argument }} {{ y_argument }} No row adds up to 0. Try your functions on this table.

  {{ xy_table }}
questions:
  conditional_means:
    prompt: |
      Write `conditional_means(joint, y_values)`, which returns the list of $E[Y \mid X = x]$, one for
      each row in order.
    kind: function
    reference: table_moments.conditional_means
    examples: [{}]
    hidden: &edges [{joint: [[0.25, 0], [0, 0.75]], y_values: [-2, 5]}]
    generate: &tables {count: 8, reference: table_moments.draw_y}
    mistakes:
      - reference: table_moments.rows_not_normalised
        hint: A row holds joint probabilities. Once $X$ is known, the weights must add up to 1.
  e_y:
    prompt: Write `mean_of_means(joint, y_values)`, which combines those conditional means into $E[Y]$.
    kind: function
    variable: mean_of_means
    reference: table_moments.total_expectation
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: table_moments.unweighted_means
        hint: A plain average treats the values of $X$ as equally likely.
solution: |
  Divide a row by its sum to get the pmf of $Y$ for that value of $X$, and take its mean. The rows give
  {{ conditional_means[0] | sig }}. Weighting each by its row's sum undoes the division, so nothing is
  lost by averaging in two stages:

  $$E[Y] = \sum_x E[Y \mid X = x]\,P(X = x) = {{ e_y[0] | sig }}.$$

  This is the law of total expectation.
