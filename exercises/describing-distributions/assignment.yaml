title: Describing distributions
number: 9
mode: practice
given:
  density: {formula: 2x, support: [0, 1]}
  low: 0
  high: 1
  density_argument: |-
    The probability density of $x$ is 0 outside the range from the number `low` to the number `high`.
    The argument `density` is a Python function that takes a number or a NumPy array.
  how_to_integrate: |-
    Integrate numerically: SciPy's `quad`, or the trapezoid rule on a thousand points, is accurate enough.
  the_ramp: $p(x) = {{ density.formula }}$ from {{ low }} to {{ high }}
exercises:
  - pmf-table
  - density-area
  - mode-not-typical
  - deceptive-mode
  - density-median
  - mean-from-counts
  - density-mean
  - central-width
  - density-variance
  - normal-curves
  - normal-two-sigma
  - derived-quantity
  - linear-transform-normal
