title: Deciding by height
number: 5
mode: practice
exercises:
  - classify-five-people
  - height-game-value
  - height-game-play
  - height-distribution-shape
  - height-parameter-guess
  - height-band-short
  - height-band-tall
  - normal-interval-erf
  - height-62-likelihood
  - height-62-posterior
  - height-68-posterior
  - bayes-decision-rule
  - odds-at-68
