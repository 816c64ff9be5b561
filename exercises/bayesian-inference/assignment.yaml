title: Bayesian inference
number: 4
mode: practice
files: [body_measurements.csv, body_measurements.md]
given:
  hand: 5
  red_deal: A hand of {{ hand }} cards is dealt face down from a shuffled deck of 26 red and 26 black cards.
  red_rule: Call the hand *red* if at least {{ hand // 2 + 1 }} of its cards are red.
exercises:
  - shoulder-given-height
  - ace-of-spades-peek
  - blackjack-given-ace
  - bayes-inference-explained
  - witness-height
  - binary-channel
  - red-hand-prior
  - red-hand-naive
  - red-hand-exact
  - red-hand-simulation
  - red-hand-betting
  - coin-six-heads
  - coin-posterior
  - coin-posterior-width
  - coin-seventy-heads
