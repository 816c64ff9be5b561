title: Total probability
source: Lecture 2, slides 21-22
given:
  priors: [0.15, 0.55, 0.30]
  likelihoods: [1/3, 6/11, 5/6]
prompt: |
  {{ partition_story }}
questions:
  p:
    prompt: |
      Write `total_probability(priors, likelihoods)`, which returns $P(A)$.
      Try it on {{ priors }} and {{ likelihoods }}.
    kind: function
    variable: total_probability
    points: 2
    reference: bayes.total_probability
    examples: [{}]
    hidden:
      - {priors: [1], likelihoods: [0.4]}
      - {priors: [0, 1], likelihoods: [0.9, 0.2]}
    generate: {count: 13, reference: bayes.draw_partition}
    mistakes:
      - reference: bayes.unweighted_average
        hint: A plain average treats the parts as equally likely. Weight each by its probability.
solution: |
  $A$ happens together with exactly one of the $B_i$, so add up those ways:
  $$P(A) = \sum_i P(A \mid B_i)\,P(B_i).$$
  For the lists above this is {{ p[0] }}.
