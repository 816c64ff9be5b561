title: Dealt a blackjack
source: Lecture 1, section 4.4.1, question 5
questions:
  p:
    prompt: |
      A *blackjack* is a hand of two cards: one ace, and one ten, jack, queen or king. What is the
      probability that two cards dealt from a shuffled deck of 52 make a blackjack?
    kind: probability
    variable: p_blackjack
    reference: card_events.p_blackjack
    mistakes:
      - reference: card_events.ace_first
        hint: That is the chance of one order. The ace may come first or second.
      - given: {ten_valued: ["10"]}
        tag: tens-only
        hint: Jacks, queens and kings complete a blackjack too, and not only the tens.
solution: |
  There are 4 aces, and 16 cards that go with one. The ace comes either first or second, and never
  both, so the chances of the two orders add:

  $$\frac{4}{52} \cdot \frac{16}{51} + \frac{16}{52} \cdot \frac{4}{51} = {{ p }} \approx {{ p | sig }}.$$
