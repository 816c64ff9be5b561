title: A band of short people
source: Lecture 1, section 6.2.1, question 3
given:
  women: &women {mean: 63.6, sd: 2.8}
  men: &men {mean: 69.2, sd: 3}
  low: 57
  high: 62
prompt: |
  Heights in inches are normal: women's with mean {{ women.mean }} and standard deviation {{ women.sd }},
  men's with mean {{ men.mean }} and standard deviation {{ men.sd }}.
questions:
  p_women:
    prompt: What share of women are between {{ low }} and {{ high }} inches tall?
    kind: probability
    variable: p_short_women
    given: {group: *women}
    reference: heights.share_between
    mistakes:
      - given: {group: {mean: 63.64, sd: 2.8}}
        tag: lecture-mean
        hint: |
          The lecture's figure comes from a women's mean of 63.64, which it states rounded. Use
          {{ women.mean }}.
  p_men:
    prompt: What share of men are?
    kind: probability
    variable: p_short_men
    given: {group: *men}
    reference: heights.share_between
solution: |
  A share is an area under the density. With the standard normal distribution function $\Phi$, it is

  $$\Phi\left(\frac{ {{ high }} - \mu}{\sigma}\right) - \Phi\left(\frac{ {{ low }} - \mu}{\sigma}\right),$$

  which gives {{ p_women | sig }} for women and {{ p_men | sig }} for men. The top of the band is only
  {{ ((women.mean - high) / women.sd) | sig(2) }} standard deviations below the women's mean, but
  {{ ((men.mean - high) / men.sd) | sig(2) }} below the men's.
