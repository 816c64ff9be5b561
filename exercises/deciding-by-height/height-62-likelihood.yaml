title: How common is one height?
source: Lecture 1, section 6.2.1, question 6
given:
  women: &women {mean: 63.6, sd: 2.8}
  men: &men {mean: 69.2, sd: 3}
  height: 62
  margin: 0.25
prompt: |
  Heights in inches are normal: women's with mean {{ women.mean }} and standard deviation {{ women.sd }},
  men's with mean {{ men.mean }} and standard deviation {{ men.sd }}.
  A nurse records a height as {{ height }} inches if it is between {{ height - margin }} and {{ height + margin }}.
questions:
  p_women:
    prompt: What share of women are recorded as {{ height }} inches tall?
    kind: probability
    variable: p_62_if_woman
    given: {group: *women}
    reference: heights.share_near
    mistakes:
      - &density
        reference: heights.density
        hint: That is the density, a probability per inch. A share is the area over the band.
      - given: {group: {mean: 63.64, sd: 2.8}}
        tag: lecture-mean
        hint: |
          The lecture's figure comes from a women's mean of 63.64, which it states rounded. Use
          {{ women.mean }}.
  p_men:
    prompt: What share of men are?
    kind: probability
    variable: p_62_if_man
    given: {group: *men}
    reference: heights.share_near
    mistakes: [*density]
solution: |
  Any exact height has probability 0, but a recorded height stands for a band. The area under each
  density from {{ height - margin }} to {{ height + margin }} is {{ p_women | sig }} for women and
  {{ p_men | sig }} for men, close to the density at {{ height }} times the band's width of {{ 2 * margin }}.
  These are *likelihoods*, $P(\text{height} \mid \text{sex})$, and need not add up to 1.
