title: Covariance from raw rows
source: Lecture 1, section E.2.3
given:
  rows: [[1, 2], [2, 1], [4, 5], [5, 8]]
questions:
  cov:
    prompt: |
      `rows` is a NumPy array with one row for each of two or more independent observations, and one column
      for each of two or more variables. Write `sample_covariance(rows)`, which returns the unbiased estimate
      of the variables' covariance matrix. Try it on the rows `{{ rows }}`.
    kind: function
    variable: sample_covariance
    points: 2
    reference: ellipses.sample_covariance
    tolerance: {rel: 1e-6, abs: 1e-9}
    examples: [{}]
    hidden:
      - {rows: [[0, 1], [2, 7]]}
      - {rows: [[1, 5], [2, 5], [6, 5]]}
    generate: {count: 9, reference: ellipses.draw_rows}
    mistakes:
      - reference: ellipses.covariance_over_n
        credit: 0.5
        hint: Dividing by $n$ gives too little on average, because the mean was estimated from the same rows.
      - reference: ellipses.rows_as_variables
        hint: You treated each row as a variable, as `numpy.cov` does unless told otherwise.
solution: |
  Subtract each column's mean, and call the result $D$. Entry $(j, k)$ of $D^\top D$ sums the products of
  the deviations in columns $j$ and $k$. The sample's mean lies closer to the sample than the true mean does,
  so the expected value of that sum is only $n - 1$ times the true covariance. Hence

  $$\hat\Sigma = \frac{D^\top D}{n - 1},$$

  which for the rows above is ${{ cov[0] | sig | matrix }}$. This estimate is not Bayesian, since no prior
  comes into it. What the argument shows is that it is *unbiased*: right on average over many samples.
