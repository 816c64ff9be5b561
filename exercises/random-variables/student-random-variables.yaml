title: A student picked at random
source: Lecture 5, slides 8-9
given:
  counts: [[18, 9, 3], [7, 28, 35]]
prompt: |
  A random variable assigns a value to each outcome. Pick one student from a class, all being equally
  likely: the student is the outcome, and *Intelligence* and *Grade* are two random variables. This table
  counts the students with each pair of values.

  {{ counts | table(["High intelligence", "Low intelligence"], ["Grade A", "Grade B", "Grade C"]) }}

  Your functions must work for such a table of any size. `counts` is a list of rows, each a list of
  integers, as in `{{ counts }}`. Rows and columns are numbered from 0.
questions:
  p_grade_a:
    prompt: |
      Write `p_grade(counts, column)`, which returns the probability that the student has the grade in
      that column. Try it on grade A.
    kind: function
    variable: p_grade
    reference: sample_spaces.p_column
    examples: [{column: 0}]
    hidden: [{column: 2}, {counts: [[4, 0], [6, 0]], column: 1}]
    generate: {count: 8, reference: sample_spaces.draw_column}
    mistakes:
      - reference: sample_spaces.column_count
        hint: &count That is a number of students. What share of the whole class are they?
  p_high:
    prompt: |
      Write `p_intelligence(counts, row)`, which returns the probability that the student has the level
      of intelligence in that row. Try it on high intelligence.
    kind: function
    variable: p_intelligence
    reference: sample_spaces.p_row
    examples: [{row: 0}]
    hidden: [{row: 1}, {counts: [[2, 5, 1]], row: 0}]
    generate: {count: 8, reference: sample_spaces.draw_row}
    mistakes:
      - {reference: sample_spaces.row_count, hint: *count}
solution: |
  "Grade = A" is an event: the set of all students to whom the variable assigns an A, whatever their
  intelligence. Its probability is that column's total over the size of the class,
  ${{ counts[0][0] + counts[1][0] }}/{{ counts | map("sum") | sum }} = {{ p_grade_a[0] }}$. In the same way, a
  row's total gives the probability of high intelligence,
  ${{ counts[0] | sum }}/{{ counts | map("sum") | sum }} = {{ p_high[0] }}$.
