title: One of each colour
source: Lecture 1, section 4.4.1, question 3
questions:
  p:
    prompt: |
      {{ two_cards }} What is the probability that you hold one
      red card and one black card?
    kind: probability
    variable: p_mixed
    reference: card_events.p_mixed
    mistakes:
      - given: {replaced: true}
        tag: replaced
        hint: The first card is not put back. What is left in the deck when the second is dealt?
      - reference: card_events.red_then_black
        hint: That is the chance of one order. The red card may come first or second.
solution: |
  The first card may be anything. Whatever its colour, all 26 cards of the other colour are still among
  the 51 that remain, so the probability is {{ p }}. It is a little over a half, because dealing a card
  makes its own colour scarcer: the two colours are not independent.
