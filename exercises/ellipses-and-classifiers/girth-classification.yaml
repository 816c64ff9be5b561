title: Girths or height?
source: Lecture 1, section E.2.4
prompt: |
  Try to tell the sexes apart in {{ body_file }}. Fit a normal
  distribution to each sex, with its own sample mean and its own variance or covariance matrix (dividing by
  $n - 1$). Then assign every person in the file to the sex whose density is higher at their measurements.
  The *accuracy* is the fraction of people who are assigned correctly.
questions:
  accuracy_girths:
    prompt: What is the accuracy with `shoulder_girth` and `chest_girth` together?
    kind: probability
    points: 2
    reference: body_classifier.accuracy
    mistakes:
      - reference: body_classifier.accuracy_if_independent
        hint: You multiplied two separate densities. The girths are correlated, so use the whole covariance matrix.
  accuracy_height:
    prompt: What is the accuracy with `height` alone?
    kind: probability
    reference: body_classifier.accuracy
    given: {columns: [height]}
  better:
    prompt: Which tells the sexes apart better?
    kind: choice
    variable: better_features
    options: [height, girths]
    reference: body_classifier.better
solution: |
  If both sexes are equally likely beforehand, Bayes' rule favours the one with the higher density. That rule
  is right for {{ accuracy_girths | percent(3) }} of the people with the girths, and for
  {{ accuracy_height | percent(3) }} with height. The means of the sexes lie more standard deviations apart in the
  girths, so their distributions overlap less. No rule can be right about everyone in the overlap.

  Both figures are a little flattering, since the rule is tested on the people to whom it was fitted.
