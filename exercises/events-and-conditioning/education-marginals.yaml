title: Marginals of a table
source: Lecture 2, slides 11-12
given:
  joint: [[0.04, 0.01, 0.00], [0.06, 0.24, 0.05], [0.05, 0.30, 0.25]]
prompt: |
  The table gives the joint probabilities of a child's and a parent's highest qualification.

  {{ joint | table(["child: primary", "child: high school", "child: degree"], ["parent: primary", "parent: high school", "parent: degree"]) }}

  Give each distribution as a list, in the order primary, high school, degree.
questions:
  parent:
    prompt: The distribution of the parent's qualification.
    kind: array
    variable: parent_marginal
    reference: education.parent_marginal
    mistakes:
      - reference: education.child_marginal
        hint: These are the sums of the rows. The parent's level is fixed down a column.
  child:
    prompt: The distribution of the child's qualification.
    kind: array
    variable: child_marginal
    reference: education.child_marginal
    mistakes:
      - reference: education.parent_marginal
        hint: These are the sums of the columns. The child's level is fixed along a row.
solution: |
  To forget one variable, add over all of its values. The columns add up to the parent's
  distribution, {{ parent }}, and the rows to the child's, {{ child }}.
