title: Joint probability
number: 1
mode: practice
files: [body_measurements.csv, body_measurements.md]
given:
  one_card: You draw one card from a shuffled deck of 52.
  two_cards: You are dealt two cards from one shuffled deck of 52.
  the_men: the men (`sex` is 1) in `body_measurements.csv`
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
