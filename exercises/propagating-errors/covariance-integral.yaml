title: Covariance of a density
source: Lecture 3, section covariance
prompt: |
  {{ density_argument }}
questions:
  covariance:
    prompt: |
      Write `joint_covariance(density, low, high)`, which returns the covariance of $x_1$ and $x_2$.
      Try it on `{{ density.formula }}`, from {{ low }} to {{ high }}.
    kind: function
    variable: joint_covariance
    points: 2
    reference: moments.joint_covariance
    tolerance: {rel: 0.02, abs: 0.0005}
    examples: [{}]
    hidden:
      - {density: {formula: 4 * x1 * x2, of: [x1, x2], support: [0, 1]}}
      - {density: {formula: (1 + x1 * x2) / 4, of: [x1, x2], support: [-1, 1]}, low: -1}
    generate: {count: 6, reference: joint_densities.draw_density}
    mistakes:
      - reference: joint_densities.mean_product
        hint: That is the mean of $x_1 x_2$. A covariance multiplies the deviations from the means.
solution: |
  Find the two means, and then average the product of the deviations:

  $$\operatorname{cov}(x_1, x_2) = \iint (x_1 - \bar x_1)(x_2 - \bar x_2)\,p(x_1, x_2)\,dx_1\,dx_2.$$

  That equals the mean of $x_1 x_2$ less $\bar x_1 \bar x_2$. For $x_1 + x_2$ on the unit square it is
  {{ covariance[0] | sig }}. The sign may surprise you. When $x_1$ is small, the density favours a large
  $x_2$ strongly, and when $x_1$ is large it does so only mildly.
