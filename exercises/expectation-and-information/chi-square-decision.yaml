title: From statistic to decision
source: Lecture 5, slide 54
given:
  level: 0.05
prompt: |
  {{ poll_story }}

  Test whether sex and preference are independent, by Pearson's statistic
  $\chi^2 = \sum (O - E)^2 / E$. The sum runs over the cells; $O$ is a cell's count, and $E$ is the
  count that independence predicts from the row and column totals.
questions:
  p_value:
    prompt: What is the test's p-value? Give three significant digits.
    kind: probability
    points: 2
    tolerance: {rel: 0.01}
    reference: chi_square.p_value
    mistakes:
      - reference: chi_square.lower_tail
        hint: |
          That is the chance of a *smaller* statistic than yours. It is large values that speak against
          independence.
      - reference: chi_square.p_value_with_cells_less_one
        hint: Check the degrees of freedom. Every row total and column total is fixed.
  reject:
    prompt: Do you reject independence at the significance level {{ level }}?
    kind: choice
    variable: reject_independence
    reference: chi_square.reject
working: {statistic: chi_square.statistic, dof: chi_square.dof}
solution: |
  Under independence, the statistic follows roughly a chi-square distribution with
  $(\text{rows} - 1)(\text{columns} - 1)$ degrees of freedom, here {{ dof }}. The poll has
  $\chi^2 = {{ statistic | sig(3) }}$, and the p-value is the area *above* that, which `scipy.stats.chi2.sf` gives as
  {{ p_value | sig(3) }}.

  This is far below {{ level }}, so reject independence: a table so uneven would very seldom arise by
  chance. The p-value is not the probability that the two are independent, nor does it say how strongly
  they are related.
