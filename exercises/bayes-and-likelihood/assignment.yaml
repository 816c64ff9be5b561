title: Bayes' rule and likelihood
number: 8
mode: practice
exercises:
  - total-probability
  - bayes-partition
  - rare-disease
  - pope-alien
  - headline-fallacies
  - pirates-injuries
  - monty-hall-switch
  - monty-hall-simulation
  - association-score
  - likelihood-comparison
  - coin-mle
  - gaussian-mle
