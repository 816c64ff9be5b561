title: Covariance and the propagation of errors
number: 11
mode: practice
given:
  density: {formula: x1 + x2, of: [x1, x2], support: [0, 1]}
  low: 0
  high: 1
  density_argument: |-
    Both $x_1$ and $x_2$ run from the number `low` to the number `high`. Their joint density is a Python
    function, called as `density(x1, x2)` with numbers or NumPy arrays. Integrate numerically: SciPy, or
    the trapezoid rule on a hundred points each way, is accurate enough.
  matrix: [[1, 1], [1, -1], [2, 3]]
  linear_story: |-
    From a vector $x$ of noisy measurements you work out $y = Mx$. The matrix $M$ is known exactly, and
    need not be square.
exercises:
  - joint-moments
  - correlation-sign
  - covariance-integral
  - covariance-matrix
  - moments-not-everything
  - mean-propagation
  - covariance-propagation
  - propagation-any-distribution
