title: Variance within and between
source: Lecture 5, slide 37
prompt: |
  {{ joint_argument }} {{ y_argument }} No row adds up to 0.

  Each value of $X$ gives $Y$ a conditional mean and a conditional variance, so these two are random
  variables themselves. Try your functions on this table.

  {{ xy_table }}
questions:
  within:
    prompt: Write `variance_within(joint, y_values)`, which returns $E[\operatorname{Var}(Y \mid X)]$.
    kind: function
    variable: variance_within
    reference: table_moments.within
    examples: [{}]
    hidden: &edges
      - {joint: [[0.25, 0], [0, 0.75]], y_values: [-2, 5]}
      - {joint: [[0, 0.5, 0], [0.25, 0, 0.25]], y_values: [1, 2, 3]}
    generate: &tables {count: 8, reference: table_moments.draw_y}
    mistakes:
      - reference: table_moments.unweighted_variances
        hint: A plain average treats the values of $X$ as equally likely.
  between:
    prompt: Write `variance_between(joint, y_values)`, which returns $\operatorname{Var}(E[Y \mid X])$.
    kind: function
    variable: variance_between
    reference: table_moments.between
    examples: [{}]
    hidden: *edges
    generate: *tables
  total:
    prompt: |
      Write `total_variance(joint, y_values)`, which returns $\operatorname{Var}(Y)$ by the law of total
      variance.
    kind: function
    variable: total_variance
    reference: table_moments.total_variance
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: table_moments.within
        hint: That is only the spread inside the rows. $Y$ also varies because the rows' means differ.
solution: |
  Divide each row by its sum, and find the mean and variance of $Y$ in it. With the rows' sums as
  weights, the variances average {{ within[0] | sig }}, and the means have a variance of
  {{ between[0] | sig }}.

  A value's distance from the overall mean is its distance from its row's mean, plus that mean's
  distance from the overall one. The first averages 0 in each row, so the cross term of the square
  drops out:

  $$\operatorname{Var}(Y) = E[\operatorname{Var}(Y \mid X)] + \operatorname{Var}(E[Y \mid X]) = {{ total[0] | sig }}.$$

  Here $X$ accounts for only {{ (between[0] / total[0]) | percent(2) }} of the variance of $Y$.
