title: Fitting a normal
source: Lecture 2, slide 41
given:
  data: [2, 4, 4, 4, 5, 5, 7, 9]
prompt: |
  The list `data` holds independent measurements from a normal distribution, with density
  $$\frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right).$$
  Find the $\mu$ and $\sigma$ that make the data most likely. Try your functions on {{ data }}.
questions:
  mu_hat:
    prompt: Write `mu_hat(data)`, which returns the best mean.
    kind: function
    reference: likelihood.mu_hat
    examples: [{}]
    hidden: &small [{data: [1, 3]}]
    generate: &samples
      count: 8
      inputs: {data: {uniform: [-10, 10], length: [3, 8]}}
  sigma_hat:
    prompt: Write `sigma_hat(data)`, which returns the best standard deviation.
    kind: function
    reference: likelihood.sigma_hat
    examples: [{}]
    hidden: *small
    generate: *samples
    mistakes:
      - reference: likelihood.sample_sd
        hint: Dividing by $n - 1$ makes the variance unbiased, but does not maximise the likelihood.
      - reference: likelihood.variance_hat
        hint: That is the variance, $\sigma^2$.
solution: |
  The log-likelihood is $-n \ln \sigma - \sum_i (x_i - \mu)^2 / (2\sigma^2)$ plus a constant. Setting
  both derivatives to zero gives
  $$\hat\mu = \frac{1}{n} \sum_i x_i, \qquad \hat\sigma^2 = \frac{1}{n} \sum_i (x_i - \hat\mu)^2.$$
  For the data above, $\hat\mu = {{ mu_hat[0] }}$ and $\hat\sigma = {{ sigma_hat[0] }}$.
  The term $-n \ln \sigma$ comes from the density's factor $1 / \sqrt{2\pi\sigma^2}$, with $\sigma^2$ under the root.
