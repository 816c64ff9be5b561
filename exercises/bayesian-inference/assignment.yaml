title: Bayesian inference
number: 4
mode: practice
files: [body_measurements.csv, body_measurements.md]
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
