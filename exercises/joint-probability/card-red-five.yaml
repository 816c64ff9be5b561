title: A red five
source: Lecture 1, section 4.4.1, question 1
questions:
  p:
    prompt: |
      {{ one_card }} What is the probability that it is a red five?
    kind: probability
    variable: p_red_five
    reference: cards.p_card
    given: {features: [red, "5"]}
    mistakes:
      - given: {features: [hearts, "5"]}
        tag: one-suit
        hint: That is the chance of one particular card. How many suits are red?
solution: |
  Half of the cards are red, and one in 13 is a five. Both colours have the same share of fives, so
  the two events are independent, and their chances multiply to {{ p }}. Counting agrees: the five of
  hearts and the five of diamonds are {{ p * 52 }} cards of the 52.
