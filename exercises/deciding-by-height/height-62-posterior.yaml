title: A short stranger
source: Lecture 1, section 6.2.1, question 7
given: {height: 62}
prompt: |
  {{ height_model }}
  {{ stranger_story }} Give your answers to four decimal places.
questions:
  p_woman:
    prompt: What is the probability that this is a woman?
    kind: probability
    variable: p_woman_if_62
    tolerance: &four_places {abs: 0.0002}
    reference: heights.p_woman_near
    mistakes:
      - &lecture
        given: {women: {mean: 63.64, sd: 2.8}}
        tag: lecture-mean
        hint: '{{ lecture_hint }}'
      - reference: heights.share_near
        uses: {group: women}
        tag: reversed
        hint: That is $P(\text{this height} \mid \text{woman})$. The question asks for the reverse.
  p_man:
    prompt: What is the probability that it is a man?
    kind: probability
    variable: p_man_if_62
    tolerance: *four_places
    reference: events.complement
    uses: {p: p_woman}
    mistakes: [*lecture]
solution: |
  Let $B$ be the band. The areas over it under the two densities are the likelihoods. In Bayes' rule the
  equal priors cancel, which leaves

  $$P(\text{woman} \mid B) = \frac{P(B \mid \text{woman})}{P(B \mid \text{woman}) + P(B \mid \text{man})} = {{ p_woman | sig }}.$$

  The rest, {{ p_man | sig(3) }}, belongs to the men. Few women are in so narrow a band, yet nearly everyone
  in it is a woman: only the ratio of the likelihoods matters.
