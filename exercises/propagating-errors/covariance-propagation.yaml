title: The covariance of a linear combination
source: Lecture 3, section error propagation
given:
  cov_x: [[4, 1], [1, 9]]
prompt: |
  {{ linear_story }} The measurements have the covariance matrix $C$.
questions:
  cov:
    prompt: |
      Write `propagate_cov(matrix, cov_x)`, which returns the covariance matrix of $y$. It gets $M$ and
      $C$ as 2-D NumPy arrays. Try it on

      $$M = {{ matrix | matrix }}, \qquad C = {{ cov_x | matrix }}.$$
    kind: function
    variable: propagate_cov
    points: 2
    reference: propagation.cov
    tolerance: {rel: 1e-6, abs: 1e-9}
    examples: [{}]
    hidden: [{cov_x: [[1, 0], [0, 1]]}, {matrix: [[1, 1], [1, -1]], cov_x: [[2, 2], [2, 2]]}]
    generate: {count: 8, reference: propagation.draw_matrix_and_cov}
    mistakes:
      - reference: propagation.cov_from_variances_alone
        hint: You have used only the variances of $x$. Correlated errors can add up or cancel, so use all of $C$.
      - reference: propagation.matrix_applied_once
        hint: A covariance multiplies two deviations, and $M$ acts on each of them.
solution: |
  The deviation of $y$ from its mean is $M(x - \bar x)$. Multiply that by its own transpose and average,
  and the constant matrices come outside:

  $$C_y = M\,C\,M^\mathsf{T}.$$

  For the inputs above this is

  {{ cov[0] | table(["$y_1$", "$y_2$", "$y_3$"], ["$y_1$", "$y_2$", "$y_3$"]) }}

  The sum $y_1$ has the variance {{ cov[0][0][0] }} and the difference $y_2$ only {{ cov[0][1][1] }}, because
  errors that go together add up in the one and partly cancel in the other.
