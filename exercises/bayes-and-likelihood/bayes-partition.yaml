title: Bayes' rule over a partition
source: Lecture 2, slides 23-24
given:
  priors: [0.15, 0.55, 0.30]
  likelihoods: [1/3, 6/11, 5/6]
prompt: |
  {{ partition_story }} You learn that $A$ has happened.
questions:
  posterior:
    prompt: |
      Write `posterior(priors, likelihoods)`, which returns the list of each $P(B_i \mid A)$.
      Try it on {{ priors }} and {{ likelihoods }}.
    kind: function
    points: 2
    reference: bayes.posterior
    examples: [{}]
    hidden:
      - {priors: [0.5, 0.3, 0.2], likelihoods: [0.4, 0.4, 1]}
      - {priors: [0, 1], likelihoods: [0.9, 0.2]}
    generate: {count: 13, reference: bayes.draw_partition}
    mistakes:
      - reference: bayes.joint
        hint: These are the chances of $B_i$ *and* $A$. Given $A$, they must add up to 1.
      - reference: bayes.posterior_ignoring_priors
        hint: The priors are missing. A part that was unlikely before must count for less.
solution: |
  Multiply each prior by its likelihood, and divide by the sum of those products, which is $P(A)$:
  $$P(B_i \mid A) = \frac{P(A \mid B_i)\,P(B_i)}{\sum_j P(A \mid B_j)\,P(B_j)}.$$
  For the lists above this is {{ posterior[0] | sig }}.
