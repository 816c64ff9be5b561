title: From a joint table to a conditional one
source: Lecture 5, slide 21
prompt: |
  {{ joint_argument }} No row or column adds up to 0.
questions:
  x_given_y:
    prompt: |
      Write `x_given_y(joint)`, which returns every $P(X = x \mid Y = y)$, as a list of rows laid out like
      `joint`. Try it on this table.

      {{ xy_table }}
    kind: function
    points: 2
    reference: tables.given_column
    examples: [{}]
    hidden:
      - {joint: [[0.25, 0], [0.25, 0.5]]}
      - {joint: [[0.2, 0.3, 0.5]]}
    generate: {count: 8, reference: joint_tables.draw_joint}
    mistakes:
      - reference: tables.given_row
        hint: That is $P(Y = y \mid X = x)$. Knowing $Y$ confines you to one column.
solution: |
  Once $Y = y$ is known, only that column is still possible. Its cells keep their proportions, and are
  rescaled by the column's sum:

  $$P(X = x \mid Y = y) = \frac{P(X = x, Y = y)}{P(Y = y)}.$$

  The table above becomes

  {{ x_given_y[0] | sig | table(["$X = 0$", "$X = 1$"], ["$Y = 1$", "$Y = 2$", "$Y = 3$"]) }}

  Each column now adds up to 1, while the rows need not.
