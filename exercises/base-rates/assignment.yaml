title: Base rates
number: 13
mode: practice
exercises:
  - gaussian-curve
  - coin-sequential-update
  - bayesian-vs-frequentist
  - five-girls
  - bayes-terms
  - taxi-cab
  - taxi-cab-witnesses
  - drug-test
