title: Shoulders and chests
source: Lecture 1, section E.2.4
prompt: |
  Summarise `shoulder_girth` and `chest_girth`, in that order, for each sex in {{ body_file }}. {{ array_form }}
questions:
  men_mean:
    prompt: What is the men's mean vector, in cm?
    kind: array
    variable: men_girth_mean
    reference: body.mean
    given: {sex: men}
    tolerance: &hundredths {decimals: 2}
  women_mean:
    prompt: What is the women's mean vector?
    kind: array
    variable: women_girth_mean
    reference: body.mean
    given: {sex: women}
    tolerance: *hundredths
  men_cov:
    prompt: What is the men's sample covariance matrix, in cm²? Divide by $n - 1$.
    kind: array
    variable: men_girth_cov
    reference: body.covariance
    given: {sex: men}
    tolerance: *hundredths
    mistakes: &over_n
      - reference: body_fits.covariance_over_n
        credit: 0.5
        hint: '{{ over_n_hint }}'
  women_cov:
    prompt: What is the women's sample covariance matrix?
    kind: array
    variable: women_girth_cov
    reference: body.covariance
    given: {sex: women}
    tolerance: *hundredths
    mistakes: *over_n
  men_slope:
    prompt: What is the slope of the least-squares line that predicts a man's chest girth from his shoulder girth?
    kind: number
    reference: multinormal.regression_slope
    uses: {cov: men_cov}
    mistakes: &major_axis
      - reference: ellipses.slope_of_major_axis
        hint: That is the slope of the ellipse's long axis, which minimises perpendicular distances. Prediction minimises vertical ones.
  women_slope:
    prompt: What is the same slope for the women?
    kind: number
    reference: multinormal.regression_slope
    uses: {cov: women_cov}
    mistakes: *major_axis
solution: |
  The men have the mean {{ men_mean | sig(5) }} and the women {{ women_mean | sig(5) }}. Their covariance matrices are

  $$\Sigma_\text{men} = {{ men_cov | sig | matrix }}, \qquad \Sigma_\text{women} = {{ women_cov | sig | matrix }}.$$

  The covariances are nearly as large as the variances, so the two girths are closely correlated.

  The slope is the covariance over the variance of the predictor, $\Sigma_{12} / \Sigma_{11}$:
  {{ men_slope | sig }} for the men and {{ women_slope | sig }} for the women. This line joins the middles of
  the cloud's *vertical* slices, and so it is flatter than the cloud's long axis.
