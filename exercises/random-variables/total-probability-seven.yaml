title: Seven urns
source: Lecture 5, slide 7
given:
  urns: [1, 2, 3, 4, 5, 6, 7]
  priors: [1/28, 2/28, 3/28, 4/28, 5/28, 6/28, 7/28]
  likelihoods: [1/8, 2/8, 3/8, 4/8, 5/8, 6/8, 7/8]
prompt: |
  A wheel of fortune selects exactly one of {{ urns | length }} urns, and you draw a ball from that urn at
  random.

  {{ [priors, likelihoods] | table(["Chance that the urn is selected", "Share of its balls that are red"], urns, "Urn") }}
questions:
  p:
    prompt: What is the probability that your ball is red?
    kind: probability
    variable: p_red_ball
    reference: bayes.total_probability
    mistakes:
      - reference: bayes.unweighted_average
        hint: A plain average treats the urns as equally likely. The wheel favours some of them.
solution: |
  The urns split the outcomes into parts that do not overlap, so add up the ways to a red ball:

  $$P(\text{red}) = \sum_i P(\text{urn } i)\,P(\text{red} \mid \text{urn } i) = {{ priors[0] }} \times {{ likelihoods[0] }} + \dots + {{ priors[-1] }} \times {{ likelihoods[-1] }} = {{ p | sig }}.$$

  This is the law of total probability. The result is above the plain average of the shares, because the
  redder urns are selected more often.
