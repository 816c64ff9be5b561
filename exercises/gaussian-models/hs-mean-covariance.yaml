title: Mean and covariance
source: Lecture 1, section E.2.1
prompt: |
  Summarise `height` and `shoulder_width`, in that order, for each sex in {{ body_file }}.
  Give a vector as a list, and a matrix as a list of rows or an array.
questions:
  men_mean:
    prompt: What is the men's mean vector, in cm?
    kind: array
    variable: men_hs_mean
    reference: body.mean
    given: {sex: men}
    tolerance: &hundredths {decimals: 2}
  women_mean:
    prompt: What is the women's mean vector?
    kind: array
    variable: women_hs_mean
    reference: body.mean
    given: {sex: women}
    tolerance: *hundredths
  men_cov:
    prompt: What is the men's sample covariance matrix, in cm²? Divide by $n - 1$.
    kind: array
    variable: men_hs_cov
    reference: body.covariance
    given: {sex: men}
    tolerance: *hundredths
    mistakes: &over_n
      - reference: body_fits.covariance_over_n
        credit: 0.5
        hint: You divided by $n$. Deviations from the sample's own mean are a little too small, which $n - 1$ makes up for.
  women_cov:
    prompt: What is the women's sample covariance matrix?
    kind: array
    variable: women_hs_cov
    reference: body.covariance
    given: {sex: women}
    tolerance: *hundredths
    mistakes: *over_n
solution: |
  The mean vector holds the mean of each column: {{ men_mean | sig(5) }} for the men and
  {{ women_mean | sig(5) }} for the women. With each person's pair as a column vector $x_i$,

  $$\Sigma = \frac{1}{n - 1} \sum_i (x_i - \bar x)(x_i - \bar x)^\top,$$

  which is `numpy.cov(pairs, rowvar=False)`. It comes to

  $$\Sigma_\text{men} = {{ men_cov | sig | matrix }}, \qquad \Sigma_\text{women} = {{ women_cov | sig | matrix }}.$$

  The diagonal holds the two variances. The other entry is the covariance, which is positive because taller
  people tend to be broader. These five numbers are all that a two-dimensional normal needs.
