title: The mean of a linear combination
source: Lecture 3, section error propagation
given:
  mean_x: [1, 2]
prompt: |
  {{ linear_story }}
questions:
  mean:
    prompt: |
      Write `propagate_mean(matrix, mean_x)`, which returns the mean of $y$ as a list or a 1-D array. It
      gets $M$ as a 2-D NumPy array and the mean of $x$ as a 1-D one. Try it on the mean {{ mean_x }} and

      $$M = {{ matrix | matrix }}.$$
    kind: function
    variable: propagate_mean
    reference: propagation.mean
    tolerance: {rel: 1e-6, abs: 1e-9}
    examples: [{}]
    hidden: [{mean_x: [0, 0]}, {matrix: [[0, 1], [2, 0]]}]
    generate: {count: 8, reference: propagation.draw_matrix_and_mean}
    mistakes:
      - reference: propagation.entry_by_entry
        hint: In NumPy `*` multiplies entry by entry. Each $y_i$ is a sum over a whole row.
solution: |
  Each $y_i = \sum_j M_{ij}\,x_j$ is a weighted sum, and the mean of a weighted sum is the same weighted
  sum of the means. So

  $$\bar y = M \bar x,$$

  or `matrix @ mean_x`, however the measurements are distributed or correlated. For the inputs above it
  is {{ mean[0] }}.
