title: Where the densities meet
source: Lecture 1, section E.2.5
given: {columns: [height, shoulder_width, chest_girth]}
prompt: |
  For each sex in {{ body_file }}, fit a normal distribution to
  `height`, `shoulder_width` and `chest_girth`, with that sex's own sample mean and covariance matrix (dividing by
  $n - 1$). Now walk in a straight line from the women's mean to the men's:

  $$x(t) = \mu_\text{women} + t\,(\mu_\text{men} - \mu_\text{women}), \qquad 0 \le t \le 1.$$
questions:
  t:
    prompt: At which $t$ are the two densities equal?
    kind: number
    variable: crossing_t
    points: 2
    reference: body_classifier.crossing
    mistakes:
      - answer: 0.5
        tag: midpoint
        hint: The densities would meet halfway if both sexes had the same covariance matrix. Do they?
      - reference: body_classifier.crossing_without_determinants
        hint: You made the exponents equal. The factors in front of them differ too.
  point:
    prompt: What is $x(t)$ there? List the height, shoulder width and chest girth, in cm.
    kind: array
    variable: crossing_point
    reference: body_classifier.between_means
    tolerance: {decimals: 1}
solution: |
  Take logarithms. The densities are equal where

  $$(x - \mu)^\top \Sigma^{-1} (x - \mu) + \ln\det\Sigma$$

  is the same for both sexes. Along the line this is a quadratic equation in $t$. Solve it, or hand the difference
  to a root finder such as `scipy.optimize.brentq`. The root between 0 and 1 is $t = {{ t | sig }}$, at
  {{ point | sig(5) }}.

  It is not quite the midpoint. The women's density is narrower, so it falls away faster, but it also starts
  higher, and the two effects nearly cancel. This is one point of the surface that divides the two sexes.
