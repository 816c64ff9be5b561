title: Picking out pairs
source: Lecture 1, section E.2.1
prompt: |
  Load {{ body_file }}. To model two measurements together,
  you need an array for each sex with one row for each person, in the order of the file, and the columns
  `{{ columns }}`. Call these the men's and the women's *pairs*.
questions:
  pairs:
    prompt: |
      Write `select_rows(sex, columns)`, where `sex` is 1 or 0 and `columns` is a list of two or more
      column names. It returns such an array for that sex, with its columns in the order of the list.
    kind: function
    variable: select_rows
    points: 2
    reference: body_summaries.select
    examples: [{sex: 1}, {sex: 0}]
    hidden: [{sex: 0, columns: [shoulder_width, height]}]
    generate: {count: 5, reference: body_summaries.draw_selection}
  men_shape:
    prompt: What is the shape of the men's pairs? Give (rows, columns).
    kind: array
    reference: body_summaries.shape
    given: {sex: men}
    tolerance: &exact {abs: 0}
  women_shape:
    prompt: What is the shape of the women's pairs?
    kind: array
    reference: body_summaries.shape
    given: {sex: women}
    tolerance: *exact
  men_first:
    prompt: What is the first row of the men's pairs?
    kind: array
    reference: body_summaries.first_row
    given: {sex: men}
    tolerance: &as_recorded {decimals: 1}
  women_first:
    prompt: What is the first row of the women's pairs?
    kind: array
    reference: body_summaries.first_row
    given: {sex: women}
    tolerance: *as_recorded
solution: |
  With the file in a DataFrame `body`, the function returns
  `body.loc[body["sex"] == sex, columns].to_numpy()`. The men's pairs have shape {{ men_shape }} and
  begin with {{ men_first }}. The women's have shape {{ women_shape }} and begin with {{ women_first }}.

  Select whole rows. If the columns were sorted or filtered separately, a height would no longer sit
  beside the same person's width, and the relation between them would be lost.
