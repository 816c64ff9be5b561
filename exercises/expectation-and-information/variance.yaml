title: Spread about the mean
source: Lecture 5, slide 33
given:
  joint: [[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]]
  y_values: [1, 2, 3]
prompt: |
  The variance of a random variable is its expected squared distance from its own mean.
questions:
  var_y:
    prompt: |
      Write `variance_of_y(joint, y_values)`, which returns $\operatorname{Var}(Y)$. The argument `joint`
      is the joint table of $X$ and $Y$, as a list of rows: a row for each value of $X$, and a column
      for each number in the list `y_values`. Try it on {{ joint }} and {{ y_values }}.
    kind: function
    variable: variance_of_y
    reference: table_moments.var_y
    examples: [{}]
    hidden: [{joint: [[0, 0.25], [0, 0.75]], y_values: [1, 4]}]
    generate: {count: 8, reference: table_moments.draw_y}
    mistakes:
      - reference: table_moments.mean_square
        hint: &from_zero That is the mean squared distance from 0. Measure from the mean instead.
  var_decay:
    prompt: |
      Write `density_variance(density, low, high)`, which returns the variance of a continuous variable
      that lies between `low` and `high`, to within 0.5%. Its `density` there is a Python function of one
      number. If `high` is `math.inf`, the density is negligible beyond 20. Try it on a decay time
      with density $2e^{-2x}$ for $x \ge 0$.
    kind: function
    variable: density_variance
    reference: moments.density_variance
    tolerance: {rel: 0.005}
    examples: [{density: {formula: 2exp(-2x)}, low: 0, high: .inf}]
    hidden:
      - {density: {formula: x exp(-x)}, low: 0, high: .inf}
      - {density: {formula: 3x^2/2, support: [-1, 1]}, low: -1, high: 1}
    generate: {count: 6, reference: table_moments.draw_density}
    mistakes:
      - reference: table_moments.density_mean_square
        hint: *from_zero
solution: |
  Find the mean $\mu$ first, and then average $(Y - \mu)^2$. Multiplying out the square gives a
  second way:

  $$\operatorname{Var}(Y) = E[(Y - \mu)^2] = E[Y^2] - \mu^2.$$

  For the table, the weights are the column sums, and the variance is {{ var_y[0] | sig }}. For a
  density $f$, it is $\int (x - \mu)^2 f(x)\,dx$, which is {{ var_decay[0] | sig }} for the decay time.
  The first form is the safer one for numerical work, since the second subtracts two numbers that may
  be nearly equal.
