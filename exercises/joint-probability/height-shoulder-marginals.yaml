title: Integrating a variable out
source: Lecture 1, section 4.4.2
prompt: |
  Take the `height` $h$ and `shoulder_width` $w$, in cm, of {{ the_men }}.
  Let $f(h, w)$ be the two-dimensional normal density with their sample mean
  and covariance matrix (dividing by $n - 1$). The questions are about this model, not about counts of
  men. Each function takes plain numbers and returns a number.
questions:
  height_density_at_180:
    prompt: |
      Write `height_density(height)`, which returns the marginal density of height, per cm, whatever the
      width. Try it at {{ height }} cm.
    kind: function
    variable: height_density
    reference: body_joint.marginal_density
    given: {height: 180}
    tolerance: &integrated {rel: 0.005, abs: 1e-5}
    examples: [{}]
    generate: {count: 8, inputs: {height: {uniform: [160, 196]}}}
    mistakes:
      - reference: body_joint.joint_density_at_mean_width
        hint: That is the joint density at the mean width alone. A marginal adds up over every width.
  p_height:
    prompt: |
      Write `p_height(low, high)`, which returns the probability of a height from `low` up to `high`.
      Try it from {{ low }} to {{ high }} cm.
    kind: function
    reference: body_joint.marginal_between
    given: {column: height, low: 182, high: 186}
    tolerance: *integrated
    examples: [{}]
    hidden: [{low: 140, high: 215}]
    generate: {count: 7, reference: body_joint.draw_heights}
    mistakes: &variance
      - reference: body_joint.variance_for_sd
        hint: The diagonal of a covariance matrix holds variances. You used one as a standard deviation.
  p_shoulder:
    prompt: |
      Write `p_shoulder(low, high)`, which returns the probability of a shoulder width from `low` up to
      `high`. Try it from {{ low }} to {{ high }} cm.
    kind: function
    reference: body_joint.marginal_between
    given: {column: shoulder_width, low: 40, high: 43}
    tolerance: *integrated
    examples: [{}]
    hidden: [{low: 30, high: 52}]
    generate: {count: 7, reference: body_joint.draw_widths}
    mistakes: *variance
solution: |
  To ignore a variable, add up over all its values:

  $$f(h) = \int_{-\infty}^{\infty} f(h, w)\,dw.$$

  You can do this numerically, but for a normal there is no need. The marginal is again normal, with that
  variable's own mean and its variance from the diagonal of the covariance matrix. The covariance drops
  out. The chance of a range is then the difference between two values of the normal distribution
  function. The numbers above give a density of {{ height_density_at_180[0] | sig }} per cm,
  {{ p_height[0] | sig }} for the heights and {{ p_shoulder[0] | sig }} for the widths.
