title: A glimpse of a card
source: Lecture 1, section 5.1
given: {features: [A, spades]}
prompt: |
  One card is dealt face down from a shuffled standard deck of 52. Find the probability that it is the ace
  of spades in each of four separate cases.
questions:
  p_no_peek:
    prompt: You have seen nothing of it.
    kind: probability
    reference: cards.p_card
  p_given_black_ace:
    prompt: You glimpse a letter A, printed in black, but not the suit.
    kind: probability
    given: {known: [A, black]}
    reference: cards.p_card
    mistakes:
      - given: {known: [A]}
        tag: colour-ignored
        hint: You saw the colour too. Which aces does that rule out?
  p_given_ace:
    prompt: You learn that it is an ace, and nothing about its colour.
    kind: probability
    given: {known: [A]}
    reference: cards.p_card
    mistakes:
      - given: {known: [A, black]}
        tag: colour-assumed
        hint: That holds if the A is seen to be black. Here it could be red.
  p_given_spade:
    prompt: You glimpse a spade symbol, but not the rank.
    kind: probability
    given: {known: [spades]}
    reference: cards.p_card
solution: |
  The cards that fit what you know stay equally likely, and the ace of spades is one of them. The whole
  deck gives {{ p_no_peek }}, the black aces {{ p_given_black_ace }}, all the aces {{ p_given_ace }}, and the
  spades {{ p_given_spade }}. The card never changes; only your information does. A glimpse of an A
  gives {{ p_given_black_ace }} only if you also see that it is black.
