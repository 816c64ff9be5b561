title: The area under a decay curve
source: Lecture 5, slides 13-14
given: {height: 2, rate: 2, low: 0, high: 1}
prompt: |
  The time $X$ until an atom decays has the probability density
  $f(x) = {{ height }} e^{-{{ rate }} x}$ for $x \ge 0$, and $f(x) = 0$ for negative $x$.
questions:
  total:
    prompt: |
      Is that a proper density? Write `decay_area(height, rate)`, which returns the whole area under
      $\text{height} \cdot e^{-\text{rate} \cdot x}$ for $x \ge 0$. Both arguments are numbers from 0.5 to
      5. Try it on $f$.
    kind: function
    variable: decay_area
    tolerance: &numerical {rel: 5e-3}
    reference: distribution_functions.decay_area
    examples: [{}]
    hidden: [{height: 1, rate: 0.5}]
    generate: {count: 8, inputs: {height: {uniform: [0.5, 5]}, rate: {uniform: [0.5, 5]}}}
  p_0_to_1:
    prompt: |
      Write `p_between(density, low, high)`, which returns $P(\text{low} \le X \le \text{high})$ for a
      variable with any density. The argument `density` is a Python function of $x$, which takes a number
      or a NumPy array. The bounds are finite, `low <= high`, and the density is smooth between them. Try
      it on $f$, from {{ low }} to {{ high }}.
    kind: function
    variable: p_between
    points: 2
    tolerance: *numerical
    reference: moments.integral
    examples: [{density: &decay {formula: 2 exp(-2x), support: [0, .inf]}}]
    hidden:
      - {density: *decay, low: 0.5, high: 0.5}
      - {density: {formula: 1/4, support: [-2, 2]}, low: -1.5, high: 0.5}
    generate: {count: 8, reference: distribution_functions.draw_interval}
    mistakes:
      - reference: distribution_functions.heights_subtracted
        hint: That subtracts two heights of the curve. A probability is the area under it.
  may_exceed_one:
    prompt: Can a proper probability density be greater than 1 at some points?
    kind: choice
    variable: density_may_exceed_one
    answer: yes
    mistakes:
      - answer: no
        tag: density-as-probability
        hint: Probabilities cannot exceed 1, but they are areas. How tall can a narrow region be?
solution: |
  The area under $h e^{-rx}$ for $x \ge 0$ is $h/r$. For $f$ that is {{ total[0] }}, as it must be for a
  density. The probability of an interval is the area above it, which `scipy.integrate.quad` finds for any
  density. Here it can be done by hand:

  $$\int_{ {{ low }} }^{ {{ high }} } f(x)\,dx = \left[-e^{-{{ rate }} x}\right]_{ {{ low }} }^{ {{ high }} } = {{ p_0_to_1[0] | sig }}.$$

  A density is probability per unit of $x$, so only its area is limited, not its height. Indeed
  $f(0) = {{ height }}$.
