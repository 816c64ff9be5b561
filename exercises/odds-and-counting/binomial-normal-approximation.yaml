title: A bell curve for many flips
source: Lecture 4, section Bernoulli trials
given: {n: 100, p: 0.5, low: 45, high: 55}
prompt: |
  A coin shows heads with probability `p`, where $0 < p < 1$. Let $X$ be the number of heads in `n`
  independent flips. For large `n`, $X$ is close to the normal distribution that has the same mean and
  variance.

  The arguments `n`, `low` and `high` are integers, with `0 <= low <= high <= n`. Try your functions on
  `n = {{ n }}`, `p = {{ p }}`, `low = {{ low }}` and `high = {{ high }}`.
questions:
  mean:
    prompt: Write `heads_mean(n, p)`, which returns the mean of that normal distribution.
    kind: function
    variable: heads_mean
    reference: counting.mean
    examples: [{}]
    hidden: &one_flip [{n: 1, p: 0.3}]
    generate: &coins {count: 8, inputs: {n: {integer: [10, 200]}, p: {uniform: [0.05, 0.95]}}}
  variance:
    prompt: Write `heads_variance(n, p)`, which returns its variance.
    kind: function
    variable: heads_variance
    reference: counting.variance
    examples: [{}]
    hidden: *one_flip
    generate: *coins
  exact:
    prompt: |
      Write `p_range_exact(n, p, low, high)`, which returns the exact probability that $X$ lies from
      `low` to `high`, both included.
    kind: function
    variable: p_range_exact
    reference: counting.exact_range
    examples: [{}]
    hidden: &narrow_and_wide [{low: 50, high: 50}, {n: 20, p: 0.3, low: 0, high: 20}]
    generate: &ranges {count: 8, reference: counting.draw_range}
    mistakes:
      - reference: counting.range_without_high
        hint: The count `high` itself is missing. Python's `range` stops one short of its end.
  approximate:
    prompt: |
      Write `p_range_normal(n, p, low, high)`, which approximates that probability by an area under the
      normal curve. Use the *continuity correction*: each count stands for all the real numbers that
      round to it.
    kind: function
    variable: p_range_normal
    points: 2
    tolerance: {rel: 1e-4}
    reference: counting.normal_range
    examples: [{}]
    hidden: *narrow_and_wide
    generate: *ranges
    mistakes:
      - reference: counting.no_continuity_correction
        hint: |
          An area from `low` to `high` takes in only half of each end's bar. Which real numbers round to
          those two counts?
      - reference: counting.variance_for_sd
        hint: The variance stands where the standard deviation belongs, so your curve has the wrong width.
solution: |
  One flip has mean $p$ and variance $p(1 - p)$. Both add up over independent flips, to
  $\mu = np = {{ mean[0] }}$ and $\sigma^2 = np(1 - p) = {{ variance[0] }}$.

  The exact probability is the sum of $\binom{n}{k} p^k (1 - p)^{n - k}$ for $k$ from {{ low }} to
  {{ high }}, which is {{ exact[0] | sig(5) }}. Drawn as bars of width 1, those counts reach from
  {{ low - 0.5 }} to {{ high + 0.5 }}. With $\Phi$ for the standard normal's distribution function, the
  area under the curve there is

  $$\Phi\left(\frac{ {{ high + 0.5 }} - \mu}{\sigma}\right) - \Phi\left(\frac{ {{ low - 0.5 }} - \mu}{\sigma}\right) = {{ approximate[0] | sig(5) }}.$$
