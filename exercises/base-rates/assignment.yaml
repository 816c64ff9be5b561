title: Base rates
number: 13
mode: practice
given:
  blue: 0.15
  reliability: 0.8
exercises:
  - gaussian-curve
  - coin-sequential-update
  - bayesian-vs-frequentist
  - five-girls
  - bayes-terms
  - taxi-cab
  - taxi-cab-witnesses
  - drug-test
