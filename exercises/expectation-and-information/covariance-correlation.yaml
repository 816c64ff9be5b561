title: Covariance and correlation from a table
source: Lecture 5, slides 33-34
prompt: |
  The argument `joint` is a list of rows, in which `joint[i][j]` is the probability that $X$ equals
  `x_values[i]` and $Y$ equals `y_values[j]`. Neither variable is constant. Try your functions on this
  table.

  {{ xy_table }}
questions:
  covariance:
    prompt: Write `covariance_xy(joint, x_values, y_values)`, which returns the covariance of $X$ and $Y$.
    kind: function
    variable: covariance_xy
    reference: table_moments.covariance
    examples: [{}]
    hidden: &edges
      - {joint: [[0, 0.25], [0.75, 0]], x_values: [1, 3], y_values: [2, 7]}
      - {joint: [[0, 0.5, 0], [0.25, 0, 0.25]], x_values: [0, 1], y_values: [-1, 0, 1]}
    generate: &tables {count: 8, reference: table_moments.draw_x_and_y}
    mistakes:
      - reference: table_moments.mean_product
        hint: That is $E[XY]$. Covariance measures each variable from its own mean.
  correlation:
    prompt: Write `correlation_xy(joint, x_values, y_values)`, which returns their correlation coefficient.
    kind: function
    variable: correlation_xy
    reference: table_moments.correlation
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: table_moments.divided_by_variances
        hint: A correlation has no units. Dividing by the two variances does not cancel them.
solution: |
  Each cell adds its probability times the product of its two distances from the means:

  $$\operatorname{Cov}(X, Y) = E[(X - \mu_X)(Y - \mu_Y)] = E[XY] - \mu_X \mu_Y.$$

  For this table it is {{ covariance[0] | sig }}. Its size depends on the units, so divide by both
  standard deviations to get the correlation, which lies from $-1$ to $1$. Here it is
  {{ correlation[0] | sig }}: a larger $X$ goes, faintly, with a smaller $Y$. Correlation sees only
  straight-line trends, and can be 0 even when one variable determines the other.
