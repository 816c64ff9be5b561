title: The axes of a body
source: Lecture 1, section E.2.5
given: {columns: [height, shoulder_width, chest_girth]}
prompt: |
  Summarise `height`, `shoulder_width` and `chest_girth`, in that order, for each sex
  in {{ body_file }}. {{ array_form }}
questions:
  men_mean:
    prompt: What is the men's mean vector, in cm?
    kind: array
    variable: men_body_mean
    reference: body.mean
    given: {sex: men}
    tolerance: &hundredths {decimals: 2}
  women_mean:
    prompt: What is the women's mean vector?
    kind: array
    variable: women_body_mean
    reference: body.mean
    given: {sex: women}
    tolerance: *hundredths
  men_cov:
    prompt: What is the men's sample covariance matrix, in cm²? Divide by $n - 1$.
    kind: array
    variable: men_body_cov
    reference: body.covariance
    given: {sex: men}
    tolerance: *hundredths
    mistakes: &over_n
      - reference: body_fits.covariance_over_n
        credit: 0.5
        hint: '{{ over_n_hint }}'
  women_cov:
    prompt: What is the women's sample covariance matrix?
    kind: array
    variable: women_body_cov
    reference: body.covariance
    given: {sex: women}
    tolerance: *hundredths
    mistakes: *over_n
  men_eigenvalues:
    prompt: List the eigenvalues of the men's matrix, largest first.
    kind: array
    reference: ellipses.eigenvalues
    uses: {cov: men_cov}
  women_eigenvalues:
    prompt: List the eigenvalues of the women's matrix, largest first.
    kind: array
    reference: ellipses.eigenvalues
    uses: {cov: women_cov}
  men_main_axis:
    prompt: In which direction do the men vary most? Give a unit vector whose first entry is positive.
    kind: array
    reference: ellipses.axis_direction
    uses: {cov: men_cov}
    tolerance: &thousandths {decimals: 3}
    mistakes: &shortest
      - given: {axis: -1}
        tag: shortest-axis
        hint: That is the direction of least variance. `numpy.linalg.eigh` puts the smallest eigenvalue first.
  women_main_axis:
    prompt: Give that direction for the women, in the same form.
    kind: array
    reference: ellipses.axis_direction
    uses: {cov: women_cov}
    tolerance: *thousandths
    mistakes: *shortest
solution: |
  | | men | women |
  |---|---|---|
  | mean | {{ men_mean | sig(5) }} | {{ women_mean | sig(5) }} |
  | covariance | ${{ men_cov | sig | matrix }}$ | ${{ women_cov | sig | matrix }}$ |
  | eigenvalues | {{ men_eigenvalues | sig }} | {{ women_eigenvalues | sig }} |
  | main axis | {{ men_main_axis | sig }} | {{ women_main_axis | sig }} |

  The variance along a unit vector $u$ is $u^\top \Sigma u$. It is greatest along the eigenvector with the
  largest eigenvalue, and equals that eigenvalue. `numpy.linalg.eigh` returns the eigenvectors as *columns*,
  with either sign. The entries of the main axis are all positive, so it measures overall size. The last
  eigenvalue is small, so each cloud is flattened like a pebble.

  An $n \times n$ covariance matrix is a tensor, but its size is not its rank. A tensor's rank, or order, counts
  its indices, so this one has rank 2 in any number of dimensions.
