title: Describing distributions
number: 9
mode: practice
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
