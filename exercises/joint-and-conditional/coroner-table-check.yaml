title: Checking a table of error rates
source: Lecture 3, section Bayesian inference
given:
  claimed: [[0.995, 0.01], [0.005, 0.99]]
prompt: |
  A leaflet describes a post-mortem test for a cancer that causes {{ prevalence | percent }} of deaths.
  It presents this table as $P(\text{result} \mid \text{cause of death})$.

  {{ claimed | table(["cancer", "other cause"], ["positive", "negative"]) }}
questions:
  row_sums:
    prompt: List the sums of the two rows, from the top, without rounding.
    kind: array
    variable: leaflet_row_sums
    reference: tables.row_marginal
    uses: {joint: claimed}
    tolerance: {decimals: 4}
    mistakes:
      - reference: tables.column_marginal
        hint: Add along each row, not down each column, and keep every digit.
  valid:
    prompt: Can the table be what the leaflet says it is?
    kind: choice
    variable: leaflet_valid
    reference: coroner.is_valid
    mistakes:
      - answer: yes
        tag: lecture-table
        hint: |
          Whatever the cause, the result is either
          positive or negative. What does that require of a row?
  p_cancer_transposed:
    prompt: |
      Transpose the four numbers, leave the labels where they are, and take that as the table of
      $P(\text{result} \mid \text{cause of death})$. What is then $P(\text{cancer} \mid \text{positive})$?
    kind: probability
    points: 2
    reference: coroner.p_cancer_transposed
    mistakes:
      - reference: coroner.p_cancer_from_table
        tag: lecture-figure
        hint: |
          That uses the table as printed. Transposing changes the chance
          of a positive after another cause.
  healthy_but_positive:
    prompt: Someone who did not have the cancer tests positive. What is such a result called?
    kind: choice
    options: [false-negative, false-positive]
    answer: false-positive
    mistakes:
      - answer: false-negative
        tag: lecture-swap
        hint: That swaps the two names. An error is named after what the test said.
solution: |
  For a given cause the result is positive or negative, so each row must add up to 1. These add up to
  {{ row_sums }}, so the table cannot be right. Its columns do add up to 1, which suggests that it was
  transposed. The chance of a positive after another cause would then be {{ claimed[0][1] }}, and

  $$P(\text{cancer} \mid \text{positive}) = \frac{ {{ claimed[0][0] }} \times {{ prevalence }} }{ {{ claimed[0][0] }} \times {{ prevalence }} + {{ claimed[0][1] }} \times {{ 1 - prevalence }} } = {{ p_cancer_transposed | sig }}.$$

  The table as printed has {{ claimed[1][0] }} for that chance, which would give more. An error is
  named after what the test said: a positive result that is wrong is a *false positive*.
