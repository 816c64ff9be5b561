title: Ellipses and classifiers
number: 3
mode: practice
files: [body_measurements.csv, body_measurements.md]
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
