title: Joint and conditional entropy
source: Lecture 5, slide 49
prompt: |
  {{ joint_argument }} A cell may be 0, but no whole row or column is.

  {{ entropy_rule }} The conditional
  entropy $H(X \mid Y)$ is the entropy that you expect $X$ to have once you learn $Y$. Try your functions on this table.

  {{ xy_table }}
questions:
  h_joint:
    prompt: Write `joint_entropy(joint)`, which returns the entropy $H(X, Y)$ of the pair, in bits.
    kind: function
    variable: joint_entropy
    reference: information.h_joint
    examples: [{}]
    hidden: &edges
      - {joint: [[0.25, 0], [0, 0.75]]}
      - {joint: [[0, 0.5, 0], [0.25, 0, 0.25]]}
    generate: &tables {count: 8, reference: joint_tables.draw_joint}
    mistakes:
      - reference: information.marginal_entropies_added
        hint: $H(X) + H(Y)$ counts twice whatever the two variables have in common.
  h_x_given_y:
    prompt: Write `entropy_x_given_y(joint)`, which returns $H(X \mid Y)$ in bits.
    kind: function
    variable: entropy_x_given_y
    reference: information.h_x_given_y
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: information.h_y_given_x
        hint: That is $H(Y \mid X)$. Learning $Y$ confines you to one column.
      - reference: information.unweighted_x_given_y
        hint: The columns are not equally likely. Weight each one's entropy by its probability.
  h_y_given_x:
    prompt: Write `entropy_y_given_x(joint)`, which returns $H(Y \mid X)$ in bits.
    kind: function
    variable: entropy_y_given_x
    reference: information.h_y_given_x
    examples: [{}]
    hidden: *edges
    generate: *tables
    mistakes:
      - reference: information.h_x_given_y
        hint: That is $H(X \mid Y)$. Learning $X$ confines you to one row.
      - reference: information.unweighted_y_given_x
        hint: The rows are not equally likely. Weight each one's entropy by its probability.
solution: |
  The pair is one variable whose values are the cells, so $H(X, Y) = {{ h_joint[0] | sig }}$ bits.

  For $H(X \mid Y)$, rescale each column to add up to 1, take its entropy, and weight that by the
  column's sum. Since $P(x \mid y) = P(x, y) / P(y)$, this comes to

  $$H(X \mid Y) = H(X, Y) - H(Y) = {{ h_x_given_y[0] | sig }}.$$

  In words: what is unknown about the pair, less what $Y$ has told you. The rows give
  $H(Y \mid X) = {{ h_y_given_x[0] | sig }}$ in the same way. The two differ because $H(X)$ and $H(Y)$ do.
