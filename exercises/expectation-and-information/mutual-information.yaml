title: Mutual information
source: Lecture 5, slide 50
prompt: |
  The mutual information $I(X; Y)$ is how far you expect the entropy of $X$ to fall when you learn $Y$.
  {{ entropy_rule }}

  {{ joint_argument }} Here is one.

  {{ xy_table }}
questions:
  mi:
    prompt: |
      Write `mutual_information(joint)`, which returns $I(X; Y)$ in bits. A cell of the table `joint` may
      be 0, but no whole row or column is. Try it on the table above.
    kind: function
    variable: mutual_information
    points: 2
    reference: information.mutual_information
    examples: [{}]
    hidden:
      - {joint: [[0.5, 0], [0, 0.5]]}
      - {joint: [[0, 0.5, 0], [0.25, 0, 0.25]]}
      - {joint: [[0.06, 0.14], [0.24, 0.56]]}
    generate: {count: 8, reference: joint_tables.draw_joint}
    mistakes:
      - reference: information.h_x_given_y
        hint: That is the entropy that is left once you know $Y$. The question asks how much has gone.
  mi_product:
    prompt: |
      In the table above, replace each cell by its row's sum times its column's sum. What is the
      mutual information of the new table, in bits?
    kind: number
    guessable: true
    variable: product_information
    reference: information.mi_of_product
    mistakes:
      - reference: information.mutual_information
        hint: That belongs to the old table. The new one has the same sums, but other cells.
solution: |
  Writing out the two entropies gives

  $$I(X; Y) = H(X) - H(X \mid Y) = \sum_{x, y} P(x, y) \log_2 \frac{P(x, y)}{P(x)\,P(y)},$$

  which is {{ mi[0] | sig }} bits for this table. The sum treats the two variables alike, so $X$ tells
  you just as much about $Y$.

  In the new table every ratio is 1, and the information is {{ mi_product | sig }}. That happens only for
  independent variables: any other table gives more.
