title: Men in a rectangle
source: Lecture 1, section 4.1.2
given: {heights: [182, 186], widths: [40, 43]}
prompt: |
  Take {{ the_men }}. A jacket fits a man whose `height` is from
  {{ heights[0] }} to {{ heights[1] }} cm and whose `shoulder_width` is from {{ widths[0] }} to
  {{ widths[1] }} cm, with all four ends included.
questions:
  count:
    prompt: How many of the men does the jacket fit?
    kind: integer
    variable: jacket_count
    reference: body_joint.count_inside
    mistakes:
      - reference: body_joint.count_without_ends
        hint: Some men lie exactly on an edge of the rectangle, and they count too.
  fraction:
    prompt: What fraction of the men is that?
    kind: probability
    variable: jacket_fraction
    reference: body_joint.fraction_inside
    mistakes:
      - reference: body_joint.fraction_of_everyone
        hint: You divided by everyone in the file. The women are not part of this question.
  p_fitted:
    prompt: |
      Model a man's height and shoulder width by the two-dimensional normal distribution with the
      men's sample mean and covariance matrix (dividing by $n - 1$). Under this model, what is the
      probability that the jacket fits?
    kind: probability
    points: 2
    reference: body_joint.p_inside
    tolerance: {rel: 0.005}
    mistakes:
      - reference: body_joint.product_of_marginals
        hint: Multiplying the chances of the two ranges treats height and width as independent. Integrate the joint density.
solution: |
  In a plot of width against height the two ranges mark out a rectangle. It holds {{ count }} men,
  a fraction {{ fraction | sig }} of them all. Under the model, the probability is the volume below the
  density $f$ and above that rectangle:

  $$\int_{ {{ heights[0] }} }^{ {{ heights[1] }} } \int_{ {{ widths[0] }} }^{ {{ widths[1] }} } f(h, w)\,dw\,dh = {{ p_fitted | sig }}.$$

  `scipy.integrate.dblquad` finds it, and so does a sum over a fine grid. The two figures need not
  agree: a count in a small rectangle is noisy, while the model smooths over the whole sample.
