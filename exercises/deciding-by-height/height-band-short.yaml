title: A band of short people
source: Lecture 1, section 6.2.1, question 3
given:
  low: 57
  high: 62
prompt: |
  {{ height_model }}
questions:
  p_women:
    prompt: What share of women are between {{ low }} and {{ high }} inches tall?
    kind: probability
    variable: p_short_women
    uses: {group: women}
    reference: heights.share_between
    mistakes:
      - reference: heights.share_between
        uses: {group: lecture_women}
        tag: lecture-mean
        hint: '{{ lecture_hint }}'
  p_men:
    prompt: What share of men are?
    kind: probability
    variable: p_short_men
    uses: {group: men}
    reference: heights.share_between
solution: |
  A share is an area under the density. With the standard normal distribution function $\Phi$, it is

  $$\Phi\left(\frac{ {{ high }} - \mu}{\sigma}\right) - \Phi\left(\frac{ {{ low }} - \mu}{\sigma}\right),$$

  which gives {{ p_women | sig }} for women and {{ p_men | sig }} for men. The top of the band is only
  {{ ((women.mean - high) / women.sd) | sig(2) }} standard deviations below the women's mean, but
  {{ ((men.mean - high) / men.sd) | sig(2) }} below the men's.
