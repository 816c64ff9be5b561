title: Joint and conditional distributions
number: 10
mode: practice
exercises:
  - birds-joint
  - birds-marginals
  - continuous-marginals
  - birds-colour-given-species
  - birds-species-given-colour
  - cancer-two-conditionals
  - birds-product-rule
  - birds-prediction-inference
  - coroner-test
  - coroner-table-check
  - joint-is-everything
