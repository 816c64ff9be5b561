title: Rules for means and variances
source: Lecture 5, slide 35
given: {mean_x: 2, mean_y: 3, var_x: 4, var_y: 9, factor: 3, shift: 1}
prompt: |
  The random variables $X$ and $Y$ are independent. $X$ has mean {{ mean_x }} and variance {{ var_x }}.
  $Y$ has mean {{ mean_y }} and variance {{ var_y }}.
questions:
  e_sum:
    prompt: What is $E[X + Y]$?
    kind: number
    reference: moment_rules.e_sum
  e_scaled:
    prompt: What is $E[{{ factor }}X]$?
    kind: number
    reference: moment_rules.e_scaled
  e_product:
    prompt: What is $E[XY]$?
    kind: number
    reference: moment_rules.e_product
  var_affine:
    prompt: What is $\operatorname{Var}({{ factor }}X + {{ shift }})$?
    kind: number
    reference: moment_rules.var_affine
    mistakes:
      - reference: moment_rules.factor_not_squared
        hint: A variance is a mean of *squared* distances. What does the factor do to each square?
      - reference: moment_rules.shift_added
        hint: Adding a constant moves every value and the mean alike, so the spread does not change.
  var_sum:
    prompt: What is $\operatorname{Var}(X + Y)$?
    kind: number
    reference: moment_rules.var_sum
    mistakes:
      - reference: moment_rules.sds_added
        hint: |
          Standard deviations add only if the two variables move in lockstep. Independent swings partly
          cancel.
solution: |
  Expectation is linear, with or without independence: $E[X + Y] = E[X] + E[Y] = {{ e_sum }}$ and
  $E[{{ factor }}X] = {{ factor }}\,E[X] = {{ e_scaled }}$.

  A shift leaves each distance from the mean as it was, and a factor multiplies it. Variance squares
  those distances, so

  $$\operatorname{Var}({{ factor }}X + {{ shift }}) = {{ factor }}^2 \operatorname{Var}(X) = {{ var_affine }}.$$

  The other two rules need the covariance to be 0, which independence ensures:
  $E[XY] = E[X]\,E[Y] = {{ e_product }}$, and
  $\operatorname{Var}(X + Y) = \operatorname{Var}(X) + \operatorname{Var}(Y) = {{ var_sum }}$.
