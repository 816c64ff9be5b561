title: Odds and counting
number: 12
mode: practice
exercises:
  - odds-nine-to-one
  - probability-to-odds
  - odds-to-probability
  - fractional-odds
  - decimal-odds
  - bookmaker-margin
  - independent-product
  - contagion
  - permutations-combinations
  - pascal-triangle
  - three-heads-in-ten
  - binomial-normal-approximation
