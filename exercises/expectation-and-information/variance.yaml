title: Spread about the mean
source: Lecture 5, slide 33
prompt: |
  The variance of a random variable is its expected squared distance from its own mean.
questions:
  var_y:
    prompt: |
      Write `variance_of_y(joint, y_values)`, which returns $\operatorname{Var}(Y)$.
      {{ joint_argument }} {{ y_argument }} Try it on this table.

      {{ xy_table }}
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
      Write `density_variance(density, low, high)`, which returns the variance of a continuous variable,
      to within 0.5%. {{ density_argument }}
    kind: function
    variable: density_variance
    reference: moments.density_variance
    tolerance: {rel: 0.005}
    examples: [{density: {formula: 2exp(-2x), support: [0, .inf]}, low: 0, high: .inf}]
    hidden:
      - {density: {formula: x exp(-x), support: [0, .inf]}, low: 0, high: .inf}
      - {density: {formula: 3x^2/2, support: [-1, 1]}, low: -1, high: 1}
    generate: {count: 6, reference: table_moments.draw_density}
    mistakes:
      - reference: densities.mean_square
        hint: *from_zero
solution: |
  Find the mean $\mu$ first, and then average $(Y - \mu)^2$. Multiplying out the square gives a
  second way:

  $$\operatorname{Var}(Y) = E[(Y - \mu)^2] = E[Y^2] - \mu^2.$$

  For the table, the weights are the column sums, and the variance is {{ var_y[0] | sig }}. For a
  density $f$, it is $\int (x - \mu)^2 f(x)\,dx$, which is {{ var_decay[0] | sig }} for the decay time.
  The first form is the safer one for numerical work, since the second subtracts two numbers that may
  be nearly equal.
