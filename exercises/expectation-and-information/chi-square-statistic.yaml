title: The chi-square statistic
source: Lecture 5, slide 53
prompt: |
  The argument `observed` is a table of counts of any size, as a list of rows. No row or column adds
  up to 0. Write $O$ for a cell's count, and $E$ for the count that you would expect there if rows and
  columns were independent and kept their totals. Make no continuity correction.

  {{ poll_story }}

  Try your functions on these counts.
questions:
  terms:
    prompt: |
      Write `chi_square_terms(observed)`, which returns each cell's $(O - E)^2 / E$, as a list of rows
      laid out like `observed`.
    kind: function
    variable: chi_square_terms
    points: 2
    reference: chi_square.terms
    examples: [{}]
    hidden: &edges
      - {observed: [[10, 20, 30], [20, 40, 60]]}
      - {observed: [[12, 0], [3, 9], [5, 11]]}
    generate: &counts {count: 8, reference: chi_square.draw_counts}
    mistakes:
      - reference: chi_square.terms_over_observed
        hint: &divisor A gap is judged against what independence predicts. Divide by $E$, not by $O$.
  statistic:
    prompt: Write `chi_square_statistic(observed)`, which returns the table's statistic $\chi^2$.
    kind: function
    variable: chi_square_statistic
    reference: chi_square.statistic
    examples: [{}]
    hidden: *edges
    generate: *counts
    mistakes:
      - reference: chi_square.statistic_over_observed
        hint: *divisor
solution: |
  A cell's $E$ is its row total times its column total, over the grand total. Squaring $O - E$ keeps
  gaps of opposite sign from cancelling, and dividing by $E$ allows for the wider chance swings of
  large counts. For the poll, the terms are

  {{ terms[0] | sig(3) | table(sexes, parties) }}

  The statistic is their sum:

  $$\chi^2 = \sum_{\text{cells}} \frac{(O - E)^2}{E} = {{ statistic[0] | sig(3) }}.$$

  It is 0 only if every row splits in the same proportions. For 2 × 2 tables, SciPy's
  `chi2_contingency` gives a smaller value unless you pass `correction=False`.
