title: Marginals of a table
source: Lecture 2, slides 11-12
prompt: |
  {{ education_table }}

  Give each distribution as a list, in the order primary, high school, degree.
questions:
  parent:
    prompt: The distribution of the parent's qualification.
    kind: array
    variable: parent_marginal
    reference: tables.column_marginal
    mistakes:
      - reference: tables.row_marginal
        hint: These are the sums of the rows. The parent's level is fixed down a column.
  child:
    prompt: The distribution of the child's qualification.
    kind: array
    variable: child_marginal
    reference: tables.row_marginal
    mistakes:
      - reference: tables.column_marginal
        hint: These are the sums of the columns. The child's level is fixed along a row.
solution: |
  To forget one variable, add over all of its values. The columns add up to the parent's
  distribution, {{ parent }}, and the rows to the child's, {{ child }}.
