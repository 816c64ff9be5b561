title: The figure at the door
source: Lecture 1, section 5.2.2
given:
  women: {mean: 63.6, sd: 2.8}
  men: {mean: 69.2, sd: 3}
  height: 63
prompt: |
  Heights in inches are normal: women's with mean {{ women.mean }} and standard deviation {{ women.sd }},
  men's with mean {{ men.mean }} and standard deviation {{ men.sd }}.
  A witness sees someone leave a building. Everyone inside was equally likely to be that person, and a
  share `share_men` of them were men. That share is a number from 0 to 1, and `height` is a number of inches.
questions:
  p_man:
    prompt: |
      Write `p_man_at(share_men, height)`, which returns the probability of a man if the person is exactly
      that tall. Try it at {{ height }} inches, for the shares 0.5, 0.7, 0.8, 0.9, 0.99 and 1.
    kind: function
    variable: p_man_at
    points: 2
    reference: heights.p_man_at
    examples: &shares
      - {share_men: 0.5}
      - {share_men: 0.7}
      - {share_men: 0.8}
      - {share_men: 0.9}
      - {share_men: 0.99}
      - {share_men: 1}
    hidden: [{share_men: 0, height: 72}, {share_men: 0.5, height: 110}]
    generate: &buildings
      count: 7
      inputs: {share_men: {uniform: [0.05, 0.95]}, height: {uniform: [58, 75]}}
    mistakes:
      - reference: heights.p_man_at_ignoring_prior
        hint: Your result does not depend on who was in the building. Weight each density by its sex's share.
      - reference: heights.p_man_under
        hint: That uses everyone up to this height. For an exact height, the likelihoods are the densities.
  p_man_if_under:
    prompt: |
      The witness can say only that the person was shorter than a mark on the door. Write
      `p_man_under(share_men, height)`, which returns the probability of a man if the mark is at `height`.
      Try it on the same values.
    kind: function
    variable: p_man_under
    points: 2
    reference: heights.p_man_under
    examples: *shares
    hidden: [{share_men: 0.01, height: 72}]
    generate: *buildings
    mistakes:
      - reference: heights.p_man_at
        hint: That is for a person of exactly this height. Here the likelihood is the area below the mark.
  tipping_prior:
    prompt: |
      Write `tipping_prior(height)`, which returns the share of men for which a person of exactly that height
      is equally likely to be a man or a woman. Try it at {{ height }} inches.
    kind: function
    tolerance: {rel: 1e-3, abs: 1e-3}
    reference: heights.tipping_prior
    examples: [{}]
    generate: {count: 8, inputs: {height: {uniform: [60, 72]}}}
    mistakes:
      - reference: heights.tipping_share_of_women
        hint: That is the share of women. The more a height suggests a woman, the more men it takes to even things.
solution: |
  With a share $s$ of men, and the likelihoods $L_m$ and $L_w$ of what was seen,

  $$P(\text{man} \mid \text{seen}) = \frac{s\,L_m}{s\,L_m + (1 - s)\,L_w}.$$

  For an exact height the likelihoods are the densities. For "shorter than" they are the areas to its left.
  At {{ height }} inches, and for the six shares in order, these give {{ p_man | sig(3) }} and
  {{ p_man_if_under | sig(3) }}.

  With the sexes equally numerous, so short a person is probably a woman. The two terms balance at
  $s = L_w / (L_m + L_w) = {{ tipping_prior[0] | sig }}$, and beyond that a man is likelier. If the building holds
  only men, it is a man at any height.
