title: Testing a table for independence
source: Lecture 5, slide 27
prompt: |
  {{ joint_argument }} Here is one.

  {{ xy_table }}
questions:
  table_independent:
    prompt: |
      Write `is_independent(joint)`, which returns `True` if the table `joint` makes $X$ and $Y$
      independent, and `False` if not. Count probabilities as equal if they differ by less than
      $10^{-9}$. Try it on the table above.
    kind: function
    variable: is_independent
    points: 2
    all_or_nothing: true
    reference: tables.is_independent
    examples:
      - {}
      - {joint: [[0.06, 0.14], [0.24, 0.56]]}
    hidden:
      - {joint: [[0.1, 0.3, 0.1], [0.1, 0.1, 0.3]]}
      - {joint: [[0.3, 0.7], [0, 0]]}
      - {joint: [[0.01, 0.02, 0.07], [0.03, 0.06, 0.21], [0.06, 0.12, 0.42]]}
      - {joint: [[0.251, 0.249], [0.249, 0.251]]}
    generate: {count: 10, reference: joint_tables.draw_maybe_independent}
    mistakes:
      - reference: joint_tables.first_cell_factorises
        hint: One cell can pass by luck. Independence is a claim about every cell.
      - reference: joint_tables.exactly_equal
        hint: Sums and products of floats carry rounding errors, so `==` is too strict.
  product_independent:
    prompt: |
      In the table above, replace each cell by its row's sum times its column's sum. Does the new
      table make $X$ and $Y$ independent?
    kind: choice
    reference: joint_tables.product_is_independent
solution: |
  Independence means that $P(X = x, Y = y) = P(X = x)\,P(Y = y)$ in every cell, so compare each cell with
  its row's sum times its column's sum. One mismatch settles it, and the first cell here is
  {{ joint[0][0] }}, not
  ${{ joint[0] | sum }} \times {{ joint | sum(attribute=0) }} = {{ (joint[0] | sum) * (joint | sum(attribute=0)) }}$.

  The new table has the same row and column sums as the old, and each of its cells is their product, so
  it passes. Two tables can thus share their marginals and differ in how the variables are related.
