title: A variable and its square
source: Lecture 3, section covariance
given: {values: [-1, 0, 1]}
prompt: |
  A random variable $x$ is equally likely to be each of {{ values }}, and $y = x^2$.
questions:
  covariance:
    prompt: What is the covariance of $x$ and $y$?
    kind: number
    guessable: true
    variable: covariance_with_square
    reference: point_masses.covariance_with_square
  independent:
    prompt: Are $x$ and $y$ independent?
    kind: choice
    variable: independent_of_square
    reference: point_masses.independent_of_square
    mistakes:
      - answer: yes
        hint: A covariance detects only a straight-line trend. Does learning $x$ tell you anything about $y$?
solution: |
  The covariance is the mean of $xy = x^3$, less the product of the means. The values lie symmetrically
  about 0, so both $x$ and $x^3$ average to 0, and the covariance is {{ covariance }}. Yet $x$ fixes $y$
  completely, so the two are not independent.

  An independent pair with the same marginals would have the same means, variances and covariance.
  Those numbers summarise a distribution, but they do not determine it.
