title: Setting up a chi-square test
source: Lecture 5, slides 51-52
prompt: |
  {{ poll_story }}

  You plan a chi-square test of how sex and preference are related.
questions:
  null_hypothesis:
    prompt: What does the test's null hypothesis say that sex and preference are?
    kind: choice
    options: [dependent, independent]
    answer: independent
  dof:
    prompt: How many degrees of freedom does the test have?
    kind: integer
    variable: degrees_of_freedom
    reference: chi_square.dof
    mistakes:
      - reference: chi_square.cells_less_one
        hint: That holds only the grand total fixed. Every row total and column total is fixed too.
      - reference: chi_square.dof_without_brackets
        hint: |
          That leaves out the brackets: subtract before you multiply. A number of free
          cells cannot be negative.
  expected:
    prompt: |
      What count does the null hypothesis predict for each cell, if the row and column totals stay as
      they are? Give a list of rows, laid out like the table.
    kind: array
    variable: expected_counts
    points: 2
    reference: chi_square.expected
    mistakes:
      - reference: chi_square.evenly_spread
        hint: The null hypothesis does not make the parties equally popular. Keep the column totals too.
solution: |
  The null hypothesis is the one that makes a definite prediction: the two are independent, so men
  and women split between the parties in the same proportions. A cell's probability is then its row's
  share times its column's share, and its expected count is

  $$E = \frac{\text{row total} \times \text{column total}}{\text{grand total}}.$$

  {{ expected | table(sexes, parties) }}

  With the totals fixed, the last row and the last column follow from the other cells. A table of $g$
  rows and $v$ columns therefore has $(g - 1)(v - 1)$ degrees of freedom, here {{ dof }}. The brackets
  matter: subtract before you multiply.
