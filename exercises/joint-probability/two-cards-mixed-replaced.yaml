title: A card from each of two decks
source: Lecture 1, section 4.4.1, question 4
given: {replaced: true}
questions:
  p:
    prompt: |
      You draw one card from each of two shuffled decks of 52. What is the probability that you hold
      one red card and one black card?
    kind: probability
    variable: p_mixed_two_decks
    reference: card_events.p_mixed
    mistakes:
      - given: {replaced: false}
        tag: one-deck
        hint: The first card does not change the second deck, which is still complete.
      - reference: card_events.red_then_black
        hint: That is the chance of one order. The red card may come from either deck.
solution: |
  The decks do not affect each other, so the colours are independent, like two tosses of a coin. Of
  the four equally likely results, red then black and black then red are mixed, which gives {{ p }}.
  Using one deck, and shuffling the first card back in, comes to the same thing.
