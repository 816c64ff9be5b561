title: Correlation and association
source: Lecture 1, section 4.3
prompt: |
  A researcher has three hunches:

  1. Taller people earn more.
  2. Strokes go with age, obesity and high cholesterol.
  3. People with certain variants of a gene earn more.
questions:
  study:
    prompt: |
      In a paragraph or two, say what data she should collect to test them, whether "correlation" or
      "association" is the better word in each case, and what she may conclude if the data bear her out.
    kind: rubric
    variable: hunch_study
    points: 3
    criteria:
      - Asks for joint data, measured on the same people, since separate distributions cannot show a relation.
      - Keeps correlation for relations between quantities, and uses association where a variable is a category.
      - Says that neither a correlation nor an association shows a cause.
solution: |
  She must record all the variables of a hunch *for the same people*. A table of heights and a separate
  table of incomes are two marginal distributions, and fit any relation between the two, or none.

  Height and income are both quantities, so it makes sense to ask whether one rises with the other, and
  to measure that by a correlation. Having had a stroke, or carrying a variant of a gene, is a
  category. There she compares rates or distributions between groups, and speaks of association, the
  wider word for any departure from independence.

  Neither shows a cause. A well-fed childhood, for instance, might raise both height and income.
