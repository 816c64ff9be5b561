title: Scaling and shifting a normal
source: Lecture 3, section functions of a random variable
given: &check {a: 3, b: 5, mu: 10, sigma: 2}
prompt: |
  A measurement $d$ is normal, with mean $\mu$ and standard deviation $\sigma$. From it you work out
  $m = a\,d + b$, where $a$ and $b$ are constants. Give formulas in whichever of `a`, `b`, `mu` and
  `sigma` you need.
questions:
  mean:
    prompt: What is the mean of $m$?
    kind: expression
    variable: transformed_mean
    symbols: &symbols
      a: {uniform: [-4, 4]}
      b: {uniform: [-9, 9]}
      mu: {uniform: [-9, 9]}
      sigma: {uniform: [0.5, 4]}
    examples: [*check]
    answer: a*mu + b
    mistakes:
      - answer: a*mu
        tag: shift-dropped
        hint: Adding $b$ to every value moves their mean as well.
  variance:
    prompt: What is the variance of $m$?
    kind: expression
    variable: transformed_variance
    symbols: *symbols
    examples: [*check]
    answer: a^2 * sigma^2
    mistakes:
      - answer: a * sigma^2
        tag: factor-not-squared
        hint: Each deviation from the mean is multiplied by $a$, and a variance averages their squares.
      - answer: a^2 * sigma^2 + b
        tag: shift-added
        hint: Adding $b$ moves all the values together. Does that spread them out?
solution: |
  Averaging is linear, so $m$ has the mean $a\mu + b$. Its deviation from that is $a(d - \mu)$, in which
  $b$ has cancelled. Squaring and averaging gives the variance $a^2\sigma^2$. Scaling and shifting keep
  the bell's shape, so $m$ is normal too.

  For example, $\mu = {{ mu }}$, $\sigma = {{ sigma }}$, $a = {{ a }}$ and $b = {{ b }}$ give the mean
  {{ a * mu + b }} and the variance {{ (a * sigma) ** 2 }}.
