title: Shoulders and chests
source: Lecture 1, section E.2.4
given: {columns: [shoulder_girth, chest_girth]}
prompt: |
  Summarise `shoulder_girth` and `chest_girth`, in that order, for each sex in `body_measurements.csv`
  (`sex` is 1 for men, 0 for women). Give a vector as a list, and a matrix as a list of rows or an array.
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
        hint: You divided by $n$. Deviations from the sample's own mean are a little too small, which $n - 1$ makes up for.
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
    reference: body_fits.men_slope
    given: {sex: men}
    mistakes: &major_axis
      - reference: body_fits.slope_of_major_axis
        hint: That is the slope of the ellipse's long axis, which minimises perpendicular distances. Prediction minimises vertical ones.
  women_slope:
    prompt: What is the same slope for the women?
    kind: number
    reference: body_fits.women_slope
    given: {sex: women}
    mistakes: *major_axis
solution: |
  The men have the mean {{ men_mean | sig(5) }} and the covariance matrix {{ men_cov | sig }}. The women have
  {{ women_mean | sig(5) }} and {{ women_cov | sig }}. The covariances are nearly as large as the variances,
  so the two girths are closely correlated.

  The slope is the covariance over the variance of the predictor, $\Sigma_{12} / \Sigma_{11}$:
  {{ men_slope | sig }} for the men and {{ women_slope | sig }} for the women. This line joins the middles of
  the cloud's *vertical* slices, and so it is flatter than the cloud's long axis.
