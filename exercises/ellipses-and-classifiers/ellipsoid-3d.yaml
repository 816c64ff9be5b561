title: Aiming an ellipsoid
source: Lecture 1, section E.2.5
given: {long: 3, short: 1, azimuth: 30, elevation: 45}
prompt: |
  A three-dimensional normal has mean zero and covariance matrix $\Sigma$. Its ellipsoid,
  $p^\top \Sigma^{-1} p = 1$ for points $p = (x, y, z)$, is shaped like a cigar, with the semi-axes {{ long }},
  {{ short }} and {{ short }}. To aim the long one, start along the x axis, turn {{ azimuth }}° towards the y axis,
  and then rise {{ elevation }}° out of the xy plane towards positive z.
questions:
  long_axis:
    prompt: Give the unit vector $(x, y, z)$ that points in this direction.
    kind: array
    reference: ellipses.direction
    mistakes:
      - reference: ellipses.azimuth_from_y
        hint: You measured the turn from the y axis. With no turn at all, which coordinate should be zero?
  cov:
    prompt: Give $\Sigma$ as a list of rows or an array.
    kind: array
    variable: cigar_cov
    points: 2
    reference: ellipses.spheroid
    mistakes:
      - reference: ellipses.spheroid_not_squared
        hint: The semi-axes are standard deviations, but the eigenvalues of $\Sigma$ are variances.
  plot:
    prompt: |
      In one three-dimensional plot, draw the ellipsoid as a surface or wireframe, and a scatter of
      at least 500 draws from the normal.
    kind: figure
    variable: cigar_plot
    points: 2
    reference: ellipses.spheroid_plot
    draws: 500
    together: true
solution: |
  With azimuth $\alpha$ and elevation $\beta$, the direction rises by $\sin\beta$ and keeps a shadow of length
  $\cos\beta$ in the plane. So $u = (\cos\beta\cos\alpha, \cos\beta\sin\alpha, \sin\beta)$, or {{ long_axis | sig }}.

  The variance is {{ short ** 2 }} in every direction across $u$, and {{ long ** 2 }} along it. Start from a ball
  and add the extra along $u$:

  $$\Sigma = {{ short ** 2 }}\,I + {{ long ** 2 - short ** 2 }}\,u u^\top = {{ cov | sig | matrix }}.$$

  Any matrix with $LL^\top = \Sigma$ carries the unit sphere to the ellipsoid, and
  standard normal draws to the cloud. Expect most of the cloud to lie outside: in three dimensions the
  ellipsoid holds only about a fifth of the probability.

  ```python
  root = np.linalg.cholesky({{ cov | sig }})
  turn, tilt = np.meshgrid(np.linspace(0, 2 * np.pi, 40), np.linspace(0, np.pi, 20))
  sphere = np.array([np.cos(turn) * np.sin(tilt), np.sin(turn) * np.sin(tilt), np.cos(tilt)])
  cigar_plot = plt.figure()
  ax = cigar_plot.add_subplot(projection="3d")
  ax.plot_wireframe(*np.tensordot(root, sphere, axes=1), linewidth=0.5)
  ax.scatter(*root @ np.random.default_rng().normal(size=(3, 1000)), s=3, color="C1")
  ```

  {{ cigar_plot.picture }}
