title: How common is one height?
source: Lecture 1, section 6.2.1, question 6
given: {height: 62}
prompt: |
  {{ height_model }}
  A nurse records a height as {{ height }} inches if it is between {{ height - margin }} and {{ height + margin }}.
questions:
  p_women:
    prompt: What share of women are recorded as {{ height }} inches tall?
    kind: probability
    variable: p_62_if_woman
    uses: {group: women}
    reference: heights.share_near
    mistakes:
      - &density
        reference: heights.density
        hint: That is the density, a probability per inch. A share is the area over the band.
      - reference: heights.share_near
        uses: {group: lecture_women}
        tag: lecture-mean
        hint: '{{ lecture_hint }}'
  p_men:
    prompt: What share of men are?
    kind: probability
    variable: p_62_if_man
    uses: {group: men}
    reference: heights.share_near
    mistakes: [*density]
solution: |
  Any exact height has probability 0, but a recorded height stands for a band. The area under each
  density from {{ height - margin }} to {{ height + margin }} is {{ p_women | sig }} for women and
  {{ p_men | sig }} for men, close to the density at {{ height }} times the band's width of {{ 2 * margin }}.
  These are *likelihoods*, $P(\text{height} \mid \text{sex})$, and need not add up to 1.
