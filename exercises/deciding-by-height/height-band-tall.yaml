title: A band of tall people
source: Lecture 1, section 6.2.1, question 4
given:
  women: &women {mean: 63.6, sd: 2.8}
  men: &men {mean: 69.2, sd: 3}
  low: 71
  high: 75
prompt: |
  Heights in inches are normal: women's with mean {{ women.mean }} and standard deviation {{ women.sd }},
  men's with mean {{ men.mean }} and standard deviation {{ men.sd }}.
questions:
  p_men:
    prompt: What share of men are between {{ low }} and {{ high }} inches tall?
    kind: probability
    variable: p_tall_men
    given: {group: *men}
    reference: heights.share_between
  p_women:
    prompt: What share of women are?
    kind: probability
    variable: p_tall_women
    given: {group: *women}
    reference: heights.share_between
    mistakes:
      - given: {group: {mean: 63.64, sd: 2.8}}
        tag: lecture-mean
        hint: &lecture |
          The lecture's figure comes from a women's mean of 63.64, which it states rounded. Use
          {{ women.mean }}.
      - {answer: 0.0043, tag: lecture-mean-rounded, hint: *lecture}
solution: |
  Subtract the share below {{ low }} inches from the share below {{ high }}. With the standard normal
  distribution function $\Phi$, that is

  $$\Phi\left(\frac{ {{ high }} - \mu}{\sigma}\right) - \Phi\left(\frac{ {{ low }} - \mu}{\sigma}\right),$$

  or {{ p_men | sig }} for men and {{ p_women | sig }} for women. A man is about
  {{ (p_men / p_women) | round }} times as likely as a woman to fall in this band.
