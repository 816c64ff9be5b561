title: Every number of successes
source: Lecture 5, slide 12
given: {n: 5, p: 0.3}
prompt: |
  Each of `n` independent trials succeeds with probability `p`. Let $X$ be the number of successes.
questions:
  pmf:
    prompt: |
      Write `binomial_pmf(n, p)`, which returns the list of $P(X = k)$ for $k = 0, 1, \dots, n$. Here `n`
      is a positive integer and $0 \le p \le 1$. Try it on {{ n }} and {{ p }}.
    kind: function
    variable: binomial_pmf
    points: 2
    reference: binomial.pmf
    examples: [{}]
    hidden: [{n: 1}, {p: 0}, {p: 1}]
    generate: {count: 8, inputs: {n: {integer: [2, 10]}, p: {uniform: [0.15, 0.85]}}}
    mistakes:
      - reference: distribution_functions.pmf_without_orders
        hint: Each entry is the chance of one particular sequence. How many sequences have $k$ successes?
      - reference: distribution_functions.pmf_without_last
        hint: The last value is missing. All the trials might succeed.
      - reference: distribution_functions.pmf_of_failures
        hint: That counts failures. Which of $p$ and $1 - p$ belongs to a success?
solution: |
  One sequence with $k$ successes has probability $p^k (1 - p)^{n - k}$, and there are $\binom{n}{k}$
  ways to place the successes, so

  $$P(X = k) = \binom{n}{k} p^k (1 - p)^{n - k}.$$

  For $n = {{ n }}$ and $p = {{ p }}$ that gives {{ pmf[0] }}. As a check, the entries add up to 1.
