title: The covariance matrix
source: Lecture 3, section covariance
given:
  points: [[0, 0, 0], [1, 0, 1], [1, 1, 2], [2, 3, 4]]
  pmf: [0.1, 0.2, 0.3, 0.4]
prompt: |
  A random vector $x$ equals `points[k]` with probability `pmf[k]`. Here `points` is a list of lists,
  each with the same number of coordinates, two or more. The list `pmf` adds up to 1. Together they
  are the whole distribution, not a sample from it.

  Try your functions on this distribution.

  {{ [points, pmf] | table(["point", "probability"]) }}
questions:
  mean:
    prompt: Write `mean_vector(points, pmf)`, which returns a list of the mean of each coordinate.
    kind: function
    variable: mean_vector
    reference: moments.mean_vector
    examples: [{}]
    hidden: &impossible_point [{points: [[1, 2], [3, -2], [9, 9]], pmf: [0.5, 0.5, 0]}]
    generate: &points {count: 8, reference: point_masses.draw_points}
    tolerance: &rounding {rel: 1e-6, abs: 1e-9}
    mistakes:
      - reference: point_masses.unweighted_mean
        hint: &weights That treats the points as equally likely. Weight each by its probability.
  cov:
    prompt: |
      Write `covariance_matrix(points, pmf)`, which returns a list of rows or a NumPy array with
      $\operatorname{cov}(x_i, x_j)$ in row $i$ and column $j$.
    kind: function
    variable: covariance_matrix
    points: 2
    reference: moments.covariance_matrix
    examples: [{}]
    hidden: *impossible_point
    generate: *points
    tolerance: *rounding
    mistakes:
      - {reference: point_masses.unweighted_covariance, hint: *weights}
      - reference: point_masses.mean_products
        hint: Those are the means of the products $x_i x_j$. Subtract each coordinate's mean first.
      - reference: point_masses.corrected_as_a_sample
        hint: By default `np.cov` corrects for the size of a sample. A whole distribution needs no correction.
      - reference: point_masses.with_miscopied_entries
        tag: lecture-slip
        hint: |
          That matrix has $\operatorname{cov}(x_2, x_2)$ at (2, 3) and (3, 2).
          Each entry pairs its row's coordinate with its column's.
solution: |
  Both are averages over the points, weighted by their probabilities:

  $$\bar x = \sum_x P(x)\,x, \qquad C_{ij} = \sum_x P(x)\,(x_i - \bar x_i)(x_j - \bar x_j).$$

  For the points above the mean is {{ mean[0] }}, and the covariance matrix is

  {{ cov[0] | table(["$x_1$", "$x_2$", "$x_3$"], ["$x_1$", "$x_2$", "$x_3$"]) }}

  It is symmetric, and has the variances on its diagonal. The entries (2, 3) and (3, 2) are
  $\operatorname{cov}(x_2, x_3)$, not the variance $\operatorname{cov}(x_2, x_2)$.
