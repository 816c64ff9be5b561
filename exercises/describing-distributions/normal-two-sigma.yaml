title: Within two standard deviations
source: Lecture 3, section the normal distribution
given: {sds: 2, share: 0.95}
prompt: |
  A measurement has a normal distribution. Work out the numbers, rather than quoting a rule of thumb.
questions:
  p_within:
    prompt: What is the probability that it lies within {{ sds }} standard deviations of its mean?
    kind: probability
    reference: normal_shape.p_within
    tolerance: {abs: 0.001}
    mistakes:
      - answer: 0.95
        tag: lecture-rounding
        hint: That is the usual round figure. Use the normal distribution function for more digits.
      - reference: normal_shape.p_below
        hint: That leaves out the upper tail only. The measurement can also be too low.
  z_for_95:
    prompt: |
      For which $z$ does it lie within $z$ standard deviations of its mean with a probability of
      exactly {{ share | percent }}?
    kind: number
    reference: normal_shape.sds_holding
    mistakes:
      - answer: 2
        tag: lecture-rounding
        hint: That is the usual round figure. It takes in a little more than {{ share | percent }}.
      - reference: normal_shape.sds_for_one_tail
        hint: That leaves {{ (1 - share) | percent }} in each tail. The two tails must share it.
  centres_coincide:
    prompt: Are its mean, its median and its mode all the same number?
    kind: choice
    answer: yes
    mistakes:
      - answer: no
        hint: They differ for a lopsided density. What shape is this one?
solution: |
  With $\Phi$ the standard normal distribution function, the probability is
  $\Phi({{ sds }}) - \Phi(-{{ sds }}) = {{ p_within | sig }}$, which is often rounded to
  {{ share | percent }}. For exactly that share, leave {{ ((1 - share) / 2) | percent }} in each tail:
  $z = \Phi^{-1}({{ (1 + share) / 2 }}) = {{ z_for_95 | sig }}$.

  The density is symmetric about its only peak. So that point is the mode, it halves the area, and
  the curve balances on it: all three centres agree.
