title: The likeliest coin
source: Lecture 2, slide 40
questions:
  p_hat:
    prompt: |
      A coin gives $h$ heads and $t$ tails, so a chance of heads $p$ has the likelihood $p^h (1-p)^t$.
      Which $p$ makes that largest? Give a formula in `h` and `t`.
    kind: expression
    symbols: {h: {integer: [1, 40]}, t: {integer: [1, 40]}}
    examples: [{h: 7, t: 3}]
    answer: h/(h+t)
    mistakes:
      - answer: (h+1)/(h+t+2)
        tag: posterior-mean
        hint: That is the mean of the posterior under a flat prior. The peak lies elsewhere.
solution: |
  The logarithm, $h \ln p + t \ln(1-p)$, peaks at the same place. Its derivative
  $\frac{h}{p} - \frac{t}{1-p}$ is zero at $\hat p = {{ p_hat }}$, the share of heads. For 7 heads and
  3 tails that is 0.7.
