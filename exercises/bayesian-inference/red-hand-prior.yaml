title: A red hand
source: Lecture 1, section 5.3.2
prompt: |
  {{ red_deal }} {{ red_rule }}
questions:
  p:
    prompt: What is the probability that the hand is red?
    kind: probability
    variable: p_red_hand
    reference: red_hand.p_red_hand
    mistakes:
      - reference: red_hand.p_bare_majority
        hint: That is the chance of exactly {{ hand // 2 + 1 }} red cards. Hands with more are red too.
solution: |
  With an odd number of cards there is no tie, so every hand is mostly red or mostly black. The deck treats
  the colours alike, so each has probability {{ p }}. No counting is needed.
