title: A line through the cloud
source: Lecture 1, section 4.3
prompt: |
  For {{ the_men }}, find the least-squares line that predicts
  `shoulder_width` from `height`, both in cm:

  $$\text{width} = \text{slope} \times \text{height} + \text{intercept}.$$
questions:
  slope:
    prompt: What is the slope?
    kind: number
    variable: width_slope
    reference: body_joint.slope
    mistakes:
      - given: {columns: [shoulder_width, height]}
        tag: height-on-width
        hint: That line predicts height from width. Divide the covariance by the variance of what you predict *from*.
  intercept:
    prompt: What is the intercept, in cm?
    kind: number
    variable: width_intercept
    reference: body_joint.intercept
  correlation:
    prompt: What is the correlation coefficient (Pearson's $r$) of height and shoulder width?
    kind: number
    variable: height_width_correlation
    reference: body_joint.correlation
solution: |
  For height $h$ and width $w$, the squared errors are smallest when the slope is
  $\operatorname{cov}(h, w) / \operatorname{var}(h) = {{ slope | sig }}$ and the line passes through
  the two means. So the intercept is $\bar w - {{ slope | sig }}\,\bar h = {{ intercept | sig }}$ cm.

  The correlation divides the same covariance by both standard deviations, which removes the units:
  $r = {{ correlation | sig }}$. Height accounts for only $r^2$, or {{ (correlation ** 2) | percent(2) }}, of
  the variance in width. A line drawn by eye can only approximate this one.
