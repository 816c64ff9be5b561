title: The width of the middle half
source: Lecture 3, section the width of a distribution
given:
  mu: 0
  sigma: 1
prompt: |
  Cut a quarter of the probability off each end of a distribution. Call the length of the interval
  that is left its *central width*.
questions:
  width_ramp:
    prompt: |
      Write `central_width(density, low, high)`. {{ density_argument }}
      A grid of a few thousand points is fine enough. Try it on
      {{ the_ramp }}.
    kind: function
    variable: central_width
    reference: densities.central_width
    tolerance: {rel: 0.01}
    examples: [{}]
    hidden: [{density: {formula: 1/4, support: [2, 6]}, low: 2, high: 6}]
    generate: {count: 8, reference: densities.draw_density}
    mistakes:
      - reference: densities.half_the_range
        hint: That cuts a quarter of the range off each end. Cut off a quarter of the area.
  width_normal:
    prompt: |
      Write `normal_central_width(mu, sigma)`, for a normal distribution whose mean is the number `mu`
      and whose standard deviation is the number `sigma`. Try it on {{ mu }} and {{ sigma }}.
    kind: function
    variable: normal_central_width
    reference: normal_shape.central_width
    tolerance: {rel: 0.01}
    examples: [{}]
    hidden: [{mu: 100}]
    generate:
      count: 8
      inputs: {mu: {integer: [-10, 10]}, sigma: {uniform: [0.5, 5]}}
    mistakes:
      - reference: normal_shape.half_central_width
        hint: That reaches from the mean to one end of the interval. Give its whole length.
solution: |
  Find the points at which the area so far is 1/4 and 3/4, and subtract. These are the quartiles, and
  the width is also known as the interquartile range.

  The area under ${{ density.formula }}$ up to $x$ is $x^2$, so its width is
  $\sqrt{3/4} - \sqrt{1/4} = {{ width_ramp[0] | sig }}$. A normal's quartiles, from
  `scipy.stats.norm.ppf`, lie {{ (width_normal[0] / sigma / 2) | sig }} standard deviations on each side
  of the mean. Its width is ${{ (width_normal[0] / sigma) | sig }}\,\sigma$, wherever the mean is.
