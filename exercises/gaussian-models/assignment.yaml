title: Gaussian models
number: 2
mode: practice
files: [body_measurements.csv, body_measurements.md]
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
