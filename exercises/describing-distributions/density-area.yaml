title: Probability as area
source: Lecture 3, section probability densities
given:
  a: 0.2
  b: 0.6
prompt: |
  A curve $f$ is never negative, and is 0 outside the range from `low` to `high`. The argument `density`
  is $f$, as a Python function that takes a number or a NumPy array. The other arguments are numbers.
  {{ how_to_integrate }}

  Try your functions on $f(x) = {{ density.formula }}$ from {{ low }} to {{ high }}, with
  $a = {{ a }}$ and $b = {{ b }}$.
questions:
  total:
    prompt: Write `total_area(density, low, high)`, which returns the whole area under the curve.
    kind: function
    variable: total_area
    reference: moments.integral
    tolerance: &numerical {rel: 0.005, abs: 0.001}
    examples:
      - {}
      - {density: &parabola {formula: x^2, support: [0, 3]}, high: 3}
    generate: {count: 8, reference: densities.draw_curve}
  p_between:
    prompt: |
      The density of $x$ is proportional to $f$, whose area need not be 1. Write
      `p_between(density, low, high, a, b)`, which returns $P(a < x < b)$. Both $a$ and $b$ lie in the range,
      and $a \le b$.
    kind: function
    reference: densities.share_of_area
    tolerance: {abs: 0.01}  # Masking a grid of a thousand points can lose a step at each end.
    examples:
      - {}
      - {density: *parabola, high: 3, a: 1, b: 2}
    hidden: [{a: 0, b: 1}, {a: 0.5, b: 0.5}]
    generate: {count: 8, reference: densities.draw_curve_and_interval}
    mistakes:
      - reference: densities.unscaled_area
        hint: That area is a probability only if the whole area is 1. What share of the whole is it?
      - reference: densities.difference_of_heights
        hint: The height of a density is not a probability. Take the area between $a$ and $b$.
solution: |
  A density is probability per unit of $x$, so a probability is an area, and the whole area must be 1.
  Any other curve becomes a density when it is divided by its area:

  $$P(a < x < b) = \frac{\int_a^b f(x)\,dx}{\int_\text{low}^\text{high} f(x)\,dx}.$$

  The area under ${{ density.formula }}$ up to $x$ is $x^2$. In all that makes {{ total[0] | sig }}, so
  this curve is a density already, and $P({{ a }} < x < {{ b }}) = {{ b }}^2 - {{ a }}^2 = {{ p_between[0] | sig }}$.
