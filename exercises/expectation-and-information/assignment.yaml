title: Expectation and information
number: 16
mode: practice
exercises:
  - expectation
  - variance
  - covariance-correlation
  - mean-variance-rules
  - total-expectation
  - total-variance
  - inference-tasks
  - monty-hall-bayes
  - entropy
  - conditional-entropy
  - entropy-chain-rule
  - mutual-information
  - chi-square-expected
  - chi-square-statistic
  - chi-square-decision
