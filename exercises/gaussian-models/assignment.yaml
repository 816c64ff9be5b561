title: Gaussian models
number: 2
mode: practice
files: [body_measurements.csv, body_measurements.md]
given:
  columns: [height, shoulder_width]
  edges:
    - [145, 150, 155, 160, 165, 170, 175, 180, 185, 190, 195, 200]
    - [32, 34, 36, 38, 40, 42, 44, 46, 48, 50]
  body_file: '`body_measurements.csv` (`sex` is 1 for men, 0 for women)'
  the_bins: |-
    The edges of the bins, in cm, are {{ edges[0] }} for height and {{ edges[1] }} for width.
    A bin includes its lower edges but not its upper ones.
  the_fit: |-
    For each sex in `body_measurements.csv` (`sex` is 1 for men, 0 for women), the *fit* is the normal
    distribution of `height` and `shoulder_width`, in cm and in that order, with that sex's sample mean and
    covariance matrix (dividing by $n - 1$).
exercises:
  - uniform-mixup
  - dimension-scaling
  - body-data-load
  - weight-not-gaussian
  - hs-pairs
  - hs-histogram
  - hs-mean-covariance
  - hs-normal-surface
  - hs-histogram-vs-fit
  - hs-simulation
  - variance-ellipse-level
  - ellipse-to-covariance
  - covariance-rotation-integral
  - sample-covariance
