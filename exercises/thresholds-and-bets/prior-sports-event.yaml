title: The same height in four crowds
source: Lecture 1, section 6.3
given: {height: 64}
prompt: |
  {{ height_model }}
  Someone picked at random from a crowd is between {{ height - margin }} and {{ height + margin }} inches tall.
questions:
  p_woman_equal:
    prompt: The crowd is on a street, where {{ share_men | percent }} are men. What is the probability of a *woman*?
    kind: probability
    given: {share_men: 0.5}
    reference: heights.p_woman_near
  p_man_event:
    prompt: The crowd is at a match, where {{ share_men | percent }} are men. What is the probability of a *man*?
    kind: probability
    given: {share_men: 0.9}
    reference: heights.p_man_near
    mistakes:
      - &prior_ignored
        given: {share_men: 0.5}
        tag: prior-ignored
        hint: That treats the sexes as equally numerous. Weight each likelihood by its share of this crowd.
      - reference: events.as_given
        uses: {p: share_men}
        tag: height-ignored
        hint: That is the chance before you learn the height.
  p_man_all_men:
    prompt: What is the probability of a man if {{ share_men | percent }} of the crowd are men?
    kind: probability
    guessable: true
    given: {share_men: 1}
    reference: heights.p_man_near
    mistakes: [*prior_ignored]
  p_man_all_women:
    prompt: What is the probability of a man if {{ (1 - share_men) | percent }} of the crowd are women?
    kind: probability
    guessable: true
    given: {share_men: 0}
    reference: heights.p_man_near
    mistakes: [*prior_ignored]
solution: |
  For the band $B$ and a share $s$ of men,

  $$P(\text{man} \mid B) = \frac{s\,P(B \mid \text{man})}{s\,P(B \mid \text{man}) + (1 - s)\,P(B \mid \text{woman})}.$$

  On the street the person is a woman with probability {{ p_woman_equal | sig }}. At the match the same height
  belongs to a man with probability {{ p_man_event | sig }}: the prior has overturned the verdict. In the
  last two crowds one term vanishes, and the answers are {{ p_man_all_men }} and {{ p_man_all_women }}. No
  evidence can move a prior that is already certain.
