title: Events and conditioning
number: 7
mode: practice
exercises:
  - relative-frequency
  - probability-interpretations
  - event-operations
  - addition-rule
  - dice-even-or-high
  - dice-two-or-three
  - education-marginals
  - education-unions
  - education-conditionals
  - dice-independence
  - product-rule
  - exclusive-vs-independent
