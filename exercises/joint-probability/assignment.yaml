title: Joint probability
number: 1
mode: practice
files: [body_measurements.csv, body_measurements.md]
exercises:
  - card-joint-features
  - height-shoulder-rectangle
  - card-ace-diamond
  - dependence-kinds
  - height-shoulder-slices
  - height-shoulder-regression
  - correlation-vs-association
  - card-red-five
  - card-red-heart
  - two-cards-mixed-colour
  - two-cards-mixed-replaced
  - blackjack-probability
  - blackjack-mixed-colour
  - height-shoulder-marginals
