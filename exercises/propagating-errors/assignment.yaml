title: Covariance and the propagation of errors
number: 11
mode: practice
exercises:
  - joint-moments
  - correlation-sign
  - covariance-integral
  - covariance-matrix
  - moments-not-everything
  - mean-propagation
  - covariance-propagation
  - propagation-any-distribution
