title: Expected values
source: Lecture 5, slide 32
prompt: |
  {{ joint_argument }} {{ y_argument }} Try your functions on this table.

  {{ xy_table }}
questions:
  e_y:
    prompt: Write `mean_of_y(joint, y_values)`, which returns $E[Y]$.
    kind: function
    variable: mean_of_y
    reference: table_moments.e_y
    examples: [{}]
    hidden: [{joint: [[0.25, 0, 0.75]], y_values: [-2, 0.5, 4]}]
    generate: {count: 8, reference: table_moments.draw_y}
    mistakes:
      - reference: table_moments.unweighted_mean
        hint: The values are not equally likely. Weight each by its probability.
  e_y_squared:
    prompt: |
      Write `mean_of_g(joint, y_values, g)`, which returns $E[g(Y)]$ for a Python function `g` of one
      number. Use it to find $E[Y^2]$.
    kind: function
    variable: mean_of_g
    reference: table_moments.e_g
    examples: [{g: {formula: y^2, of: [y]}}]
    hidden: [{g: {formula: 1 - 3y, of: [y]}}]
    generate: {count: 8, reference: table_moments.draw_y_and_g}
    mistakes:
      - reference: table_moments.g_of_mean
        hint: That is $g(E[Y])$. Unless $g$ is a straight line, it matters whether you average first or last.
  e_decay:
    prompt: |
      Write `density_mean(density, low, high)`, which returns the mean of a continuous variable,
      to within 0.5%. {{ density_argument }}
    kind: function
    variable: density_mean
    reference: moments.density_mean
    tolerance: {rel: 0.005}
    examples: [{density: {formula: 2exp(-2x), support: [0, .inf]}, low: 0, high: .inf}]
    hidden:
      - {density: {formula: x exp(-x), support: [0, .inf]}, low: 0, high: .inf}
      - {density: {formula: 3x^2/8, support: [-2, 0]}, low: -2, high: 0}
    generate: {count: 6, reference: table_moments.draw_density}
    mistakes:
      - reference: moments.integral
        hint: The density alone always integrates to 1. It is the weight; what is being averaged?
solution: |
  An expectation is an average in which each value is weighted by its probability. The column sums of
  the table are the pmf of $Y$, and

  $$E[g(Y)] = \sum_y g(y)\,P(Y = y).$$

  This gives $E[Y] = {{ e_y[0] | sig }}$ and $E[Y^2] = {{ e_y_squared[0] | sig }}$. The second is not
  the square of the first, {{ (e_y[0] ** 2) | sig }}: apply $g$ first, and average afterwards.

  For a density $f$, the sum becomes the integral $\int x\,f(x)\,dx$, which `scipy.integrate.quad` can
  take up to infinity. The mean decay time is {{ e_decay[0] | sig }}.
