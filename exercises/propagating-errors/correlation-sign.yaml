title: The sign of a correlation
source: Lecture 3, section correlation
prompt: |
  Two random variables $x_1$ and $x_2$ have the means $\bar x_1$ and $\bar x_2$.
questions:
  same_side:
    prompt: Usually they are both above their means, or both below. What is the sign of their correlation?
    kind: choice
    options: [negative, positive]
    answer: positive
    mistakes:
      - answer: negative
        tag: lecture-slip
        hint: |
          Two low values together do not make a correlation negative. What is the
          sign of the product of two negative deviations?
  opposite_side:
    prompt: Suppose instead that when one is above its mean, the other is usually below. What is the sign now?
    kind: choice
    options: [negative, positive]
    answer: negative
    mistakes:
      - answer: positive
        hint: One deviation is positive and the other negative. What is the sign of their product?
  quadrant_signs:
    prompt: |
      Plot $x_1$ across and $x_2$ upwards. Lines through the two means cut the plane into four quadrants.
      List the sign of $(x_1 - \bar x_1)(x_2 - \bar x_2)$, as `1` or `-1`, in the upper right, upper left,
      lower left and lower right.
    kind: array
    tolerance: {abs: 0}
    answer: [1, -1, 1, -1]
    mistakes:
      - answer: [1, -1, -1, -1]
        tag: two-negatives
        hint: In one quadrant both deviations are negative. Look at their product again.
      - answer: [1, -1, -1, 1]
        tag: row-by-row
        hint: Go round the quadrants in the order given, and use both deviations in each.
solution: |
  The product of the deviations is positive where they have the same sign, in the upper right and the
  lower left, and negative in the other two quadrants: {{ quadrant_signs }}. The covariance is the average
  of that product, and the correlation has its sign. So it is {{ same_side }} for variables that keep to
  the same side of their means, and {{ opposite_side }} for those that keep to opposite sides. In that
  case a low $x_1$ goes with a *high* $x_2$.
