title: Meeting the data
source: Lecture 1, section E.x
prompt: |
  Load `body_measurements.csv`. After a line of column names it has one row for each adult who was
  measured. The column `sex` is 1 for a man and 0 for a woman.
questions:
  n_men:
    prompt: How many men are there?
    kind: integer
    reference: body_summaries.head_count
    given: {sex: men}
  n_women:
    prompt: How many women are there?
    kind: integer
    reference: body_summaries.head_count
    given: {sex: women}
  n_variables:
    prompt: How many variables are recorded for each person, counting `sex`?
    kind: integer
    reference: body_summaries.column_count
solution: |
  After `body = pandas.read_csv("body_measurements.csv")`, `body["sex"].value_counts()` shows
  {{ n_men }} men and {{ n_women }} women, and `body.shape` shows {{ n_men + n_women }} rows of
  {{ n_variables }} columns. Checking such counts first catches a header read as data, or a lost row.
