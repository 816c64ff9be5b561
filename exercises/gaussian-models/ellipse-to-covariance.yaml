title: From an ellipse to a matrix
source: Lecture 1, sections E.2.2.2 and E.2.3
given: {a: 3, b: 1, tilt: 30}
prompt: |
  The ellipse $x^\top \Sigma^{-1} x = 1$ shows the shape of a covariance matrix $\Sigma$. Suppose that its
  semi-axes have the lengths `a` and `b`, and that the first of them points `tilt` degrees anticlockwise
  from the x axis. All three arguments are numbers, and `a` and `b` are positive. Try your functions with
  `a` = {{ a }}, `b` = {{ b }} and `tilt` = {{ tilt }}.
questions:
  cov:
    prompt: Write `ellipse_covariance(a, b, tilt)`, which returns $\Sigma$ as a list of rows or an array.
    kind: function
    variable: ellipse_covariance
    points: 2
    reference: ellipses.covariance
    tolerance: &near {rel: 1e-6, abs: 1e-9}
    examples: [{}]
    hidden: &special [{a: 2, b: 0.5, tilt: 0}, {a: 4, b: 3, tilt: 90}, {a: 2, b: 2, tilt: 40}]
    generate: &any
      count: 8
      inputs: {a: {uniform: [2, 6]}, b: {uniform: [0.2, 2]}, tilt: {integer: [-89, 89]}}
    mistakes:
      - reference: ellipses.turned_clockwise
        hint: Your ellipse is turned clockwise. Check the signs in the rotation, and which side its transpose is on.
      - reference: ellipses.semi_axes_not_squared
        hint: The semi-axes are standard deviations, but a covariance matrix is built from variances.
      - reference: ellipses.degrees_as_radians
        hint: The tilt is in degrees, and Python's sine and cosine expect radians.
  determinant:
    prompt: Write `ellipse_determinant(a, b, tilt)`, which returns the determinant of $\Sigma$.
    kind: function
    variable: ellipse_determinant
    reference: ellipses.determinant
    examples: [{}]
    hidden: *special
    generate: *any
    mistakes:
      - reference: ellipses.product_of_semi_axes
        hint: The determinant is the product of the eigenvalues. How are those related to the semi-axes?
  correlation:
    prompt: Write `ellipse_correlation(a, b, tilt)`, which returns the correlation of the two coordinates.
    kind: function
    variable: ellipse_correlation
    reference: ellipses.correlation
    tolerance: *near
    examples: [{}]
    hidden: *special
    generate: *any
solution: |
  Along the ellipse's own axes the coordinates are independent, with variances $a^2$ and $b^2$. Turning
  them through the tilt $\theta$ gives

  $$\Sigma = R \begin{pmatrix} a^2 & 0 \\ 0 & b^2 \end{pmatrix} R^\top, \qquad R = \begin{pmatrix} \cos\theta & -\sin\theta \\ \sin\theta & \cos\theta \end{pmatrix},$$

  which for the numbers above is ${{ cov[0] | sig | matrix }}$. A rotation keeps areas, so the determinant is $a^2 b^2$ at any
  tilt, here {{ determinant[0] }}. The correlation is $\Sigma_{12} / \sqrt{\Sigma_{11} \Sigma_{22} }$, here
  {{ correlation[0] | sig }}. It is zero if the ellipse is a circle, or lies along the axes.
