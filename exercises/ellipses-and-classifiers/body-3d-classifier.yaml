title: A classifier in three dimensions
source: Lecture 1, section E.2.5
given: {columns: [height, shoulder_width, chest_girth], share_of_men: 0.5}
prompt: |
  Choose some columns of `body_measurements.csv`. For each sex (`sex` is 1 for men, 0 for women), fit a normal
  distribution to them, with that sex's own sample mean and covariance matrix (dividing by $n - 1$). The
  *classifier* assigns a person to the sex whose density is higher at their measurements. Its *decision
  surface* is where it changes from one answer to the other.
questions:
  accuracy:
    prompt: |
      Write `classifier_accuracy(columns)`, which takes a list of two or more column names, and returns the
      fraction of all the people in the file who are assigned correctly. Try it on `{{ columns }}`.
    kind: function
    variable: classifier_accuracy
    points: 3
    reference: body_classifier.accuracy
    tolerance: {decimals: 3}
    examples: [{}]
    hidden: [{columns: [chest_girth, height, shoulder_width]}]
    generate: {count: 8, reference: body_summaries.draw_columns}
    mistakes:
      - reference: body_classifier.accuracy_if_independent
        hint: You multiplied a separate density for each column. Use the whole covariance matrix.
      - reference: body_classifier.accuracy_without_determinants
        hint: You compared only the exponents. Each density also has a factor that depends on its determinant.
  p_man_on_surface:
    prompt: |
      Someone's measurements lie exactly on that surface. They come from a crowd in which each sex follows its
      fit, and the fraction of men is the number `share_of_men`. Write `p_man_on_surface(share_of_men)`, which
      returns the probability that this person is a man. Try it on {{ share_of_men }}.
    kind: function
    guessable: true
    reference: body_classifier.p_man_on_surface
    tolerance: {abs: 1e-4}
    examples: [{}]
    generate: {count: 7, inputs: {share_of_men: {uniform: [0.02, 0.98]}}}
    mistakes:
      - reference: body_classifier.always_even
        hint: The densities are equal there, but Bayes' rule also weighs how common each sex is.
solution: |
  Evaluate both densities at every row, and compare the winner with `sex`. With the three columns above the
  classifier is right for {{ accuracy[0] | percent(3) }} of the people.

  For a share $s$ of men, Bayes' rule gives

  $$P(\text{man} \mid x) = \frac{s\,f_\text{men}(x)}{s\,f_\text{men}(x) + (1 - s)\,f_\text{women}(x)}.$$

  On the surface the densities are equal and cancel, which leaves $s$: the measurements have told you nothing.
  In an even crowd that is {{ p_man_on_surface[0] }}, so the surface is just where to change your guess. In any
  other crowd a better surface lies further towards the rarer sex.
