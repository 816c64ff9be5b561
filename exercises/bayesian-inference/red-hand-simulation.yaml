title: One red card, by dealing
source: Lecture 1, section 5.3.2
prompt: |
  {{ red_deal }} {{ red_rule }} One card of the hand is picked at random and turned over.
questions:
  p:
    prompt: |
      Write `simulate_red_hand(n, rng)`, which deals `n` such hands, each from a full deck, with the NumPy
      generator `rng`. It returns one number: its estimate of the probability that the hand is red, given that
      the turned card is.
    kind: simulation
    variable: simulate_red_hand
    points: 2
    n: 6000
    reference: red_hand.p_exact
    mistakes:
      - reference: red_hand.p_with_replacement
        hint: Your cards are independent, as if each were put back. Deal a hand without replacement.
      - reference: red_hand.p_red_hand
        hint: That counts every deal. Keep only those in which the turned card is red.
      - reference: red_hand.p_given_some_red_card
        hint: That keeps every hand with a red card somewhere. Keep it only if the one turned card is red.
      - reference: red_hand.p_with_even_counts
        hint: That makes all numbers of red cards equally likely. Deal from a real deck.
solution: |
  Shuffle, take {{ hand }} cards, and turn the first, which is as random as any. Discard the deal if that card is
  black: this is the conditioning. Among the deals that are left, about half of them, the share of red hands
  settles at {{ p | sig }}.
