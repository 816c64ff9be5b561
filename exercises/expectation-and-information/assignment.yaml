title: Expectation and information
number: 16
mode: practice
given:
  joint: [[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]]
  x_values: [0, 1]
  y_values: [1, 2, 3]
  joint_argument: |-
    The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
    $X$, and a column for each value of $Y$.
  xy_table: |-
    {{ joint | table(["$X = 0$", "$X = 1$"], ["$Y = 1$", "$Y = 2$", "$Y = 3$"]) }}
  y_argument: The list `y_values` holds the values of $Y$, in the order of the columns.
  density_argument: |-
    The variable lies between `low` and `high`, and its `density` there is a Python function of one number.
    If `high` is `math.inf`, the density is negligible beyond 20. Try it on a decay time with density
    $2e^{-2x}$ for $x \ge 0$.
  entropy_rule: The entropy of a pmf is $-\sum p \log_2 p$ bits, where $0 \log_2 0$ counts as 0.
  observed: [[200, 150, 50], [250, 300, 50]]
  sexes: [Men, Women]
  parties: [Republican, Democrat, Independent]
  poll_story: |-
    A poll asks a random sample of voters which party they prefer.

    {{ observed | table(sexes, parties) }}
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
