title: A band of tall people
source: Lecture 1, section 6.2.1, question 4
given:
  low: 71
  high: 75
prompt: |
  {{ height_model }}
questions:
  p_men:
    prompt: What share of men are between {{ low }} and {{ high }} inches tall?
    kind: probability
    variable: p_tall_men
    uses: {group: men}
    reference: heights.share_between
  p_women:
    prompt: What share of women are?
    kind: probability
    variable: p_tall_women
    uses: {group: women}
    reference: heights.share_between
    mistakes:
      - reference: heights.share_between
        uses: {group: lecture_women}
        tag: lecture-mean
        hint: '{{ lecture_hint }}'
      - {answer: 0.0043, tag: lecture-mean-rounded, hint: '{{ lecture_hint }}'}
solution: |
  Subtract the share below {{ low }} inches from the share below {{ high }}. With the standard normal
  distribution function $\Phi$, that is

  $$\Phi\left(\frac{ {{ high }} - \mu}{\sigma}\right) - \Phi\left(\frac{ {{ low }} - \mu}{\sigma}\right),$$

  or {{ p_men | sig }} for men and {{ p_women | sig }} for women. A man is about
  {{ (p_men / p_women) | round }} times as likely as a woman to fall in this band.
