title: Level sets
source: Lecture 1, section E.2.5
given:
  level: 4
  cov: [[5, 2], [2, 2]]
prompt: |
  A *level set* holds the points at which a function takes one value. Here are two, for points $p = (x, y)$.
  The first is $x^2 + y^2 = {{ level }}$. The second is $p^\top \Sigma^{-1} p = 1$, where

  $$\Sigma = {{ cov | matrix }}.$$
questions:
  plot:
    prompt: Draw both level sets.
    kind: figure
    variable: level_set_plot
    points: 2
    reference: ellipses.level_sets
    quantities: [x, y]
  radius:
    prompt: The first is a circle. What is its radius?
    kind: number
    variable: circle_radius
    reference: ellipses.radius
  ellipse_semi_axes:
    prompt: The second is an ellipse. List the lengths of its two semi-axes, the longer first.
    kind: array
    reference: ellipses.semi_axes
    mistakes:
      - reference: ellipses.eigenvalues
        hint: Those are the eigenvalues of $\Sigma$, which are squared lengths.
      - reference: ellipses.semi_axes_of_the_inverse
        hint: That is the ellipse $p^\top \Sigma\,p = 1$. The equation has the inverse of $\Sigma$.
solution: |
  Evaluate each function on a grid, and ask for a single contour, as in
  `plt.contour(x, y, x**2 + y**2, levels=[{{ level }}])`. The first function is the squared distance from the
  origin, so its level set is a circle of radius {{ radius }}.

  In coordinates $u$ and $v$ along the eigenvectors of $\Sigma$, the second equation reads
  $u^2/\lambda_1 + v^2/\lambda_2 = 1$. The eigenvalues are {{ (ellipse_semi_axes[0] ** 2) | sig }} and
  {{ (ellipse_semi_axes[1] ** 2) | sig }}, and the semi-axes are their roots, {{ ellipse_semi_axes | sig }}.

  ```python
  x, y = np.meshgrid(np.linspace(-3, 3, 200), np.linspace(-3, 3, 200))
  p = np.dstack([x, y])
  level_set_plot, ax = plt.subplots()
  ax.contour(x, y, x**2 + y**2, levels=[{{ level }}], colors="C0")
  ax.contour(x, y, np.sum(p @ np.linalg.inv({{ cov }}) * p, axis=-1), levels=[1], colors="C1")
  ax.set_aspect("equal")
  ```

  {{ level_set_plot.picture }}
