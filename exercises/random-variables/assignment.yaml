title: Random variables
number: 14
mode: practice
exercises:
  - two-toss-sample-space
  - event-space-closure
  - union-from-axioms
  - conditional-from-worlds
  - total-probability-seven
  - student-random-variables
  - tails-arity
  - pmf-rules
  - uniform-pmf
  - binomial-pmf
  - pdf-probability
  - cdf
  - normal-density
  - mvn-pdf
