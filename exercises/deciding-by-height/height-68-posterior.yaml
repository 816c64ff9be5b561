title: A taller stranger
source: Lecture 1, section 6.2.1, question 8
given: {height: 68}
prompt: |
  {{ height_model }}
  {{ stranger_story }}
questions:
  p_man:
    prompt: What is the probability that this is a man?
    kind: probability
    variable: p_man_if_68
    reference: heights.p_man_near
    mistakes:
      - &lecture
        given: {women: {mean: 63.64, sd: 2.8}}
        tag: lecture-mean
        hint: '{{ lecture_hint }}'
      - reference: heights.share_near
        uses: {group: men}
        tag: reversed
        hint: That is $P(\text{this height} \mid \text{man})$. The question asks for the reverse.
  p_woman:
    prompt: What is the probability that it is a woman?
    kind: probability
    variable: p_woman_if_68
    reference: events.complement
    uses: {p: p_man}
    mistakes: [*lecture]
solution: |
  Let $B$ be the band, and find its area under each density. The equal priors cancel in Bayes' rule, so

  $$P(\text{man} \mid B) = \frac{P(B \mid \text{man})}{P(B \mid \text{man}) + P(B \mid \text{woman})} = {{ p_man | sig }},$$

  which leaves {{ p_woman | sig }} for a woman. The curves overlap a good deal here, so the better guess is
  still often wrong.
