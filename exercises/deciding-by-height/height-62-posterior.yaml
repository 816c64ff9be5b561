title: A short stranger
source: Lecture 1, section 6.2.1, question 7
given:
  women: {mean: 63.6, sd: 2.8}
  men: {mean: 69.2, sd: 3}
  height: 62
  margin: 0.25
  share_men: 0.5
prompt: |
  Heights in inches are normal: women's with mean {{ women.mean }} and standard deviation {{ women.sd }},
  men's with mean {{ men.mean }} and standard deviation {{ men.sd }}.
  Men make up {{ share_men | percent }} of adults. An adult chosen at random is between {{ height - margin }} and
  {{ height + margin }} inches tall. Give your answers to four decimal places.
questions:
  p_woman:
    prompt: What is the probability that this is a woman?
    kind: probability
    variable: p_woman_if_62
    tolerance: &four_places {abs: 0.0002}
    reference: heights.p_woman_near
    mistakes:
      - given: &lecture_mean {women: {mean: 63.64, sd: 2.8}}
        tag: lecture-mean
        hint: &lecture |
          The lecture's figure comes from a women's mean of 63.64, which it states rounded. Use
          {{ women.mean }}.
      - reference: heights.share_near
        given: {group: {mean: 63.6, sd: 2.8}}
        tag: reversed
        hint: That is $P(\text{this height} \mid \text{woman})$. The question asks for the reverse.
  p_man:
    prompt: What is the probability that it is a man?
    kind: probability
    variable: p_man_if_62
    tolerance: *four_places
    reference: heights.not_a_woman
    mistakes:
      - {reference: heights.p_man_near, given: *lecture_mean, tag: lecture-mean, hint: *lecture}
solution: |
  Let $B$ be the band. The areas over it under the two densities are the likelihoods. In Bayes' rule the
  equal priors cancel, which leaves

  $$P(\text{woman} \mid B) = \frac{P(B \mid \text{woman})}{P(B \mid \text{woman}) + P(B \mid \text{man})} = {{ p_woman | sig }}.$$

  The rest, {{ p_man | sig(3) }}, belongs to the men. Few women are in so narrow a band, yet nearly everyone
  in it is a woman: only the ratio of the likelihoods matters.
