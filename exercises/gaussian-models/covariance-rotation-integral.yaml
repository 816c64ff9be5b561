title: Turning an integral
source: Lecture 1, section E.2.3
prompt: |
  A normal density $f(x, y)$ has mean zero. Its ellipse, one standard deviation out, has the semi-axes $a$
  and $b$, and the first of them points at the angle $\theta$, in radians, anticlockwise from the x axis.
  The integral

  $$E[xy] = \iint xy\,f(x, y)\,dx\,dy$$

  is easier in coordinates along those semi-axes. Change to $u$ and $v$, where
  $x = u\cos\theta - v\sin\theta$ and $y = u\sin\theta + v\cos\theta$. Give each answer as a formula, which
  may use `a`, `b` and `theta`.
questions:
  jacobian:
    prompt: What is the Jacobian determinant $J$, for which $dx\,dy = J\,du\,dv$?
    kind: expression
    guessable: true
    symbols: &symbols {a: {uniform: [2, 5]}, b: {uniform: [0.5, 2]}, theta: {uniform: [-1.5, 1.5]}}
    examples: &thirty_degrees [{a: 3, b: 1, theta: pi/6}]
    answer: "1"
    mistakes:
      - answer: a*b
        tag: rescaled
        hint: That would hold if $u$ and $v$ were also rescaled by the semi-axes. This change only turns the plane.
      - answer: cos(theta)^2 - sin(theta)^2
        tag: determinant-sign
        hint: A determinant subtracts the product of the off-diagonal entries, and one of those is negative.
  e_xy:
    prompt: What is $E[xy]$?
    kind: expression
    points: 2
    symbols: *symbols
    examples: *thirty_degrees
    answer: (a^2 - b^2) * sin(theta) * cos(theta)
    mistakes:
      - answer: (a - b) * sin(theta) * cos(theta)
        tag: not-squared
        hint: The semi-axes are the standard deviations of $u$ and $v$. What are $E[u^2]$ and $E[v^2]$?
      - answer: (a^2 + b^2) * sin(theta) * cos(theta)
        tag: lost-minus
        hint: A circle has no correlation, so the result must vanish when $a = b$. Check the sign of the term in $v^2$.
solution: |
  The Jacobian is $\cos^2\theta + \sin^2\theta = {{ jacobian }}$, since a rotation keeps areas. In the new
  coordinates the density is a product of two normals, with standard deviations $a$ and $b$, so
  $E[u^2] = a^2$, $E[v^2] = b^2$ and $E[uv] = 0$. Multiplying out,

  $$xy = (u^2 - v^2)\sin\theta\cos\theta + uv\,(\cos^2\theta - \sin^2\theta),$$

  and so $E[xy] = (a^2 - b^2)\sin\theta\cos\theta$. This is the off-diagonal entry of
  $\Sigma = R \operatorname{diag}(a^2, b^2) R^\top$, where $R$ is the rotation. The matrix that sets the
  shape of the density really does hold its covariances.
