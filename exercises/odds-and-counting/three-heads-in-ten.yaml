title: Counting heads
source: Lecture 4, section Bernoulli trials
given: {heads: 3, flips: 10}
questions:
  p:
    prompt: |
      A fair coin is flipped {{ flips }} times. What is the probability that exactly {{ heads }} of the
      flips are heads?
    kind: probability
    variable: p_exact_heads
    reference: counting.p_heads
    mistakes:
      - reference: counting.p_one_sequence
        hint: That is the chance of one particular sequence. In how many places can the heads fall?
      - reference: counting.p_ordered_picks
        hint: |
          That picks the places of the heads in order. The same places picked in another order give the
          same sequence, which must count only once.
      - reference: counting.share_of_flips
        hint: That is the share of the flips that are heads, not the chance of getting that share.
solution: |
  All $2^{ {{ flips }} } = {{ 2 ** flips }}$ sequences are equally likely. One with {{ heads }} heads is
  fixed by choosing their places, which can be done in
  $\binom{ {{ flips }} }{ {{ heads }} } = {{ p * 2 ** flips }}$ ways. So the probability is {{ p }}, or
  about {{ p | percent(3) }}.
