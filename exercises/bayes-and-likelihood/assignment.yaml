title: Bayes' rule and likelihood
number: 8
mode: practice
given:
  doors: 3
  partition_story: |-
    Exactly one of the events $B_1, \dots, B_n$ happens. The list `priors` holds each $P(B_i)$, and the
    list `likelihoods` holds each $P(A \mid B_i)$.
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
