title: Cumulative probability
source: Lecture 5, slide 15
given: {n: 5, p: 0.3, rate: 2}
prompt: |
  The *cumulative distribution function* (cdf) of a random variable $X$ is $F(v) = P(X \le v)$. It is
  defined for every real number $v$, even one that $X$ cannot take.
questions:
  discrete_at_2:
    prompt: |
      Let $X$ count the successes in `n` independent trials, each with chance `p`, where `n` is a positive
      integer and $0 < p < 1$. Write `binomial_cdf(v, n, p)`, which returns $F(v)$ for any number `v`. Try
      it on {{ v }}, {{ n }} and {{ p }}.
    kind: function
    variable: binomial_cdf
    reference: distribution_functions.binomial_cdf
    given: {v: 2}
    examples: [{}]
    hidden: [{v: -0.5}, {v: 0}, {v: 2.7}, {v: 7}]
    generate:
      count: 8
      inputs: {v: {integer: [1, 5]}, n: {integer: [6, 10]}, p: {uniform: [0.2, 0.8]}}
    mistakes:
      # A literal, because ways of leaving out v agree on the example but not on a fractional v.
      - answer: 0.52822
        tag: strictly-below
        hint: That is $P(X < v)$. For a discrete variable, the value $v$ itself can have probability too.
      - reference: distribution_functions.sum_without_bound
        hint: |
          A sum over all the values is always 1. Only the values
          up to $v$ belong in it.
  continuous_at_half:
    prompt: |
      Now let $X$ have the density $r e^{-rx}$ for $x \ge 0$, and 0 for negative $x$, with a rate $r > 0$.
      Write `decay_cdf(v, rate)`, which returns $F(v)$ for any number `v`. Try it on {{ v }} and {{ rate }}.
    kind: function
    variable: decay_cdf
    tolerance: &numerical {rel: 5e-3}
    reference: distribution_functions.decay_cdf
    given: &half {v: 0.5}
    examples: [{}]
    hidden: [{v: -1}, {v: 0}]
    generate: &decays {count: 8, inputs: {v: {uniform: [0.1, 2]}, rate: {uniform: [0.5, 3]}}}
    mistakes:
      - reference: distribution_functions.decay_density
        hint: That is the density at $v$. The cdf gathers all the area to the left of $v$.
      - reference: distribution_functions.cdf_formula_everywhere
        hint: Your formula holds for $v \ge 0$. What is the chance that $X$ lies below a negative number?
  derivative_at_half:
    prompt: |
      For that same continuous $X$, write `decay_cdf_slope(v, rate)`, which returns the derivative $F'(v)$
      for any number `v` other than 0. Try it on {{ v }} and {{ rate }}.
    kind: function
    variable: decay_cdf_slope
    tolerance: *numerical
    reference: distribution_functions.decay_density
    given: *half
    examples: [{}]
    hidden: [{v: -1}]
    generate: *decays
    mistakes:
      - reference: distribution_functions.slope_without_rate
        hint: The chain rule brings down a factor from the exponent.
solution: |
  For a discrete variable, add up $P(X = k)$ over the values $k \le v$, with $v$ itself included. For the
  trials above that gives {{ discrete_at_2[0] }}. Without its bound, this sum
  would always be 1.

  For a continuous variable the sum becomes an integral. Here $F(v) = 0$ for negative $v$, and otherwise

  $$F(v) = \int_0^v r e^{-rx}\,dx = 1 - e^{-rv},$$

  which is {{ continuous_at_half[0] | sig }} for the numbers above. Differentiating undoes the integral and
  gives back the density: $F'(v) = r e^{-rv} = {{ derivative_at_half[0] | sig }}$. For negative $v$ the cdf
  is flat, and its slope is 0.
