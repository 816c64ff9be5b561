title: Joint tables and independence
number: 15
mode: practice
exercises:
  - joint-normalisation
  - chain-rule
  - conditional-table
  - marginalisation
  - rain-wet-grass
  - bayes-with-context
  - independence-check
  - iid-joint
  - sprinkler-independence
  - conditional-independence
