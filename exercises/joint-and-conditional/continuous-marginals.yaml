title: A marginal density
source: Lecture 3, section marginal distributions
given:
  density: {formula: x1 + x2, of: [x1, x2], support: [0, 1]}
  low: 0
  high: 1
  x1: 0.25
prompt: |
  Both $x_1$ and $x_2$ run from the number `low` to the number `high`. The argument `density` is a
  Python function, called as `density(x1, x2)` with numbers or NumPy arrays. Integrate numerically: SciPy,
  or the trapezoid rule on a hundred points each way, is accurate enough.

  Try your functions on `{{ density.formula }}`, from {{ low }} to {{ high }}.
questions:
  total:
    prompt: |
      Write `total_volume(density, low, high)`, which returns the function's integral over the whole
      square. It is a test of whether the function really is a joint density, and not every one will pass.
    kind: function
    variable: total_volume
    reference: moments.double_integral
    tolerance: &numerical {rel: 0.01}
    examples:
      - {}
      - {density: {formula: x1 * x2, of: [x1, x2], support: [1, 3]}, low: 1, high: 3}
    generate: {count: 7, reference: joint_densities.draw_surface}
  marginal_at_quarter:
    prompt: |
      Now the function is a joint density. Write `marginal_density(density, low, high, x1)`, which returns
      the density of $x_1$ alone, at the number `x1`. Try it at {{ x1 }}.
    kind: function
    variable: marginal_density
    reference: joint_densities.first_marginal
    tolerance: *numerical
    examples:
      - {}
      - {density: {formula: 6 * x1^2 * x2, of: [x1, x2], support: [0, 1]}}
    hidden: [{density: {formula: 1/4, of: [x1, x2], support: [-1, 1]}, low: -1}]
    generate: {count: 7, reference: joint_densities.draw_density_and_point}
    mistakes:
      - reference: joint_densities.second_marginal
        hint: That is the density of $x_2$. Hold $x_1$ still, and integrate over the variable to be ignored.
solution: |
  Where a table is summed, a density is integrated. Integrating over $x_2$ leaves the marginal density

  $$p(x_1) = \int p(x_1, x_2)\,dx_2,$$

  and integrating that over $x_1$ gives the whole volume. For $x_1 + x_2$ on the unit square the marginal
  is $x_1 + \frac{1}{2}$, which at {{ x1 }} is {{ marginal_at_quarter[0] | sig }}. The volume is
  {{ total[0] | sig }}, as that of a density must be.
