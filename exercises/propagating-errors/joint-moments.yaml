title: Means and variances of a pair
source: Lecture 3, section moments of a joint distribution
prompt: |
  {{ density_argument }}

  Try your functions on `{{ density.formula }}`, from {{ low }} to {{ high }}.
questions:
  means:
    prompt: Write `joint_means(density, low, high)`, which returns a list of the means of $x_1$ and $x_2$, in that order.
    kind: function
    variable: joint_means
    reference: moments.joint_means
    tolerance: {rel: 0.01}
    examples: &examples
      - {}
      - {density: {formula: 6 * x1^2 * x2, of: [x1, x2], support: [0, 1]}}
    hidden: &flat [{density: {formula: 1/9, of: [x1, x2], support: [-1, 2]}, low: -1, high: 2}]
    generate: &densities {count: 6, reference: joint_densities.draw_density}
    mistakes:
      - reference: joint_densities.means_swapped
        hint: &swapped |
          The two variables have changed places. Mind that SciPy's `dblquad` passes the inner variable
          first, and that the rows of `np.meshgrid` follow its second argument.
  variances:
    prompt: Write `joint_variances(density, low, high)`, which returns a list of their variances, in the same order.
    kind: function
    variable: joint_variances
    reference: moments.joint_variances
    tolerance: {rel: 0.02}
    examples: *examples
    hidden: *flat
    generate: *densities
    mistakes:
      - reference: joint_densities.mean_squares
        hint: Those measure the spread about 0. A variance measures it about the variable's own mean.
      - {reference: joint_densities.variances_swapped, hint: *swapped}
solution: |
  Integrate out the other variable, and what is left is a problem in one dimension:

  $$p(x_1) = \int p(x_1, x_2)\,dx_2, \qquad \bar x_1 = \int x_1\,p(x_1)\,dx_1, \qquad \sigma_1^2 = \int (x_1 - \bar x_1)^2\,p(x_1)\,dx_1.$$

  For $x_1 + x_2$ on the unit square the marginal is $x_1 + \frac{1}{2}$, and by symmetry $x_2$ has the
  same one. The means are {{ means[0] | sig }} and the variances {{ variances[0] | sig }}.
