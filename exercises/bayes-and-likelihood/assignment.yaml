title: Bayes' rule and likelihood
mode: practice
exercises:
  - total-probability
  - bayes-partition
  - rare-disease
  - pope-alien
  - headline-fallacies
  - pirates-injuries
  - monty-hall-switch
  - association-score
  - likelihood-comparison
  - gaussian-mle
