title: Events and conditioning
number: 7
mode: practice
given:
  joint: [[0.04, 0.01, 0.00], [0.06, 0.24, 0.05], [0.05, 0.30, 0.25]]
  education_table: |-
    The table gives the joint probabilities of a child's and a parent's highest qualification.

    {{ joint | table(["child: primary", "child: high school", "child: degree"], ["parent: primary", "parent: high school", "parent: degree"]) }}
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
