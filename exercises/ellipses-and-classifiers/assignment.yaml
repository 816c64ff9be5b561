title: Ellipses and classifiers
number: 3
mode: practice
files: [body_measurements.csv, body_measurements.md]
given:
  columns: [shoulder_girth, chest_girth]
  body_file: '`body_measurements.csv` (`sex` is 1 for men, 0 for women)'
  girth_fits: |-
    For each sex in `body_measurements.csv` (`sex` is 1 for men, 0 for women), find the sample mean $\mu$ and
    covariance matrix $\Sigma$ (dividing by $n - 1$) of `shoulder_girth` and `chest_girth`, in that order.
  array_form: Give a vector as a list, and a matrix as a list of rows or an array.
  over_n_hint: You divided by $n$. Deviations from the sample's own mean are a little too small, which $n - 1$ makes up for.
exercises:
  - girth-covariance
  - girth-ellipses
  - girth-normal-surfaces
  - girth-classification
  - girth-simulation
  - ellipsoid-3d
  - contour-circle
  - body-3d-eigensystem
  - body-3d-equal-density
  - body-3d-classifier
