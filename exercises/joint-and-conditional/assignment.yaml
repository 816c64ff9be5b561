title: Joint and conditional distributions
number: 10
mode: practice
given:
  shares: [0.4, 0.6]
  white: [0.5, 1]
  island_story: |-
    On an island, {{ shares[0] | percent }} of the birds are pigeons and {{ shares[1] | percent }} are
    gulls. White birds make up {{ white[0] | percent }} of the pigeons and {{ white[1] | percent }} of the
    gulls, and any other bird is tan.
  bird_layout: The rows are pigeon and gull, and the columns are white and tan.
  prevalence: 0.014
  sensitivity: 0.995
  false_alarm: 0.005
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
