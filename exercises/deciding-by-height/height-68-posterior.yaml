title: A taller stranger
source: Lecture 1, section 6.2.1, question 8
given:
  women: {mean: 63.6, sd: 2.8}
  men: {mean: 69.2, sd: 3}
  height: 68
  margin: 0.25
  share_men: 0.5
prompt: |
  Heights in inches are normal: women's with mean {{ women.mean }} and standard deviation {{ women.sd }},
  men's with mean {{ men.mean }} and standard deviation {{ men.sd }}.
  Men make up {{ share_men | percent }} of adults. An adult chosen at random is between {{ height - margin }} and
  {{ height + margin }} inches tall.
questions:
  p_man:
    prompt: What is the probability that this is a man?
    kind: probability
    variable: p_man_if_68
    reference: heights.p_man_near
    mistakes:
      - given: &lecture_mean {women: {mean: 63.64, sd: 2.8}}
        tag: lecture-mean
        hint: &lecture |
          The lecture's figure comes from a women's mean of 63.64, which it states rounded. Use
          {{ women.mean }}.
      - reference: heights.share_near
        given: {group: {mean: 69.2, sd: 3}}
        tag: reversed
        hint: That is $P(\text{this height} \mid \text{man})$. The question asks for the reverse.
  p_woman:
    prompt: What is the probability that it is a woman?
    kind: probability
    variable: p_woman_if_68
    reference: heights.not_a_man
    mistakes:
      - {reference: heights.p_woman_near, given: *lecture_mean, tag: lecture-mean, hint: *lecture}
solution: |
  Let $B$ be the band, and find its area under each density. The equal priors cancel in Bayes' rule, so

  $$P(\text{man} \mid B) = \frac{P(B \mid \text{man})}{P(B \mid \text{man}) + P(B \mid \text{woman})} = {{ p_man | sig }},$$

  which leaves {{ p_woman | sig }} for a woman. The curves overlap a good deal here, so the better guess is
  still often wrong.
