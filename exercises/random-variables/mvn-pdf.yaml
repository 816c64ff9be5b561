title: A normal density in any dimension
source: Lecture 5, slide 17
given:
  x: [1, 0, 2]
  mean: [0, 1, 2]
  cov: [[2, 0.5, 0], [0.5, 1, 0.3], [0, 0.3, 1.5]]
prompt: |
  A random vector with $d$ entries has a multivariate normal distribution, with mean vector $\mu$ and an
  invertible covariance matrix $\Sigma$.
questions:
  density:
    prompt: |
      Write `mvn_density(x, mean, cov)`, which returns the density at the point `x` as one number. The
      arguments are NumPy arrays: `x` and `mean` have length $d$, and `cov` is $d \times d$, for any
      $d \ge 1$. Try it at {{ x }}, with the mean {{ mean }} and

      $$\Sigma = {{ cov | matrix }}.$$
    kind: function
    variable: mvn_density
    points: 2
    reference: bell_curve.joint_density
    examples: [{}]
    hidden:
      - {x: [1], mean: [0], cov: [[4]]}
      - {x: [0, 0], mean: [0, 0], cov: [[1, 0], [0, 1]]}
    generate: {count: 8, reference: bell_curve.draw_joint}
    mistakes:
      - reference: bell_curve.determinant_without_root
        hint: |
          Check the determinant's power. In one dimension it is the variance, yet the density divides by the
          standard deviation.
      - reference: bell_curve.covariances_ignored
        hint: That treats the entries as independent. The covariances off the diagonal matter too.
      - reference: bell_curve.one_dimensional_constant
        hint: Each dimension brings its own factor of $\sqrt{2\pi}$.
solution: |
  The density is

  $$f(x) = \frac{1}{\sqrt{(2\pi)^d \det\Sigma}} \exp\left(-\tfrac{1}{2} (x - \mu)^T \Sigma^{-1} (x - \mu)\right).$$

  The exponent measures the distance from the mean in units of the distribution's own spread. The root of
  the determinant measures the volume over which it spreads, as $\sigma$ does for $d = 1$. In NumPy, use
  `np.linalg.solve(cov, x - mean)` and `np.linalg.det(cov)`. At {{ x }} the density is
  {{ density[0] | sig }}.
