title: The ace of diamonds
source: Lecture 1, section 4.2
prompt: |
  {{ one_card }}
questions:
  p_ace:
    prompt: What is the probability that it is an ace?
    kind: probability
    reference: cards.p_card
    given: {features: [A]}
  p_diamond:
    prompt: What is the probability that it is a diamond?
    kind: probability
    reference: cards.p_card
    given: {features: [diamonds]}
  p_ace_diamond:
    prompt: What is the probability that it is an ace and a diamond?
    kind: probability
    reference: events.product_rule
    uses: {p_a_given_b: p_ace, p_b: p_diamond}
  p_ace_red_diamond:
    prompt: What is the probability that it is an ace, red and a diamond?
    kind: probability
    reference: cards.p_card
    given: {features: [A, red, diamonds]}
    mistakes:
      - reference: card_events.product_of_features
        hint: Chances multiply only for independent events. How many of the diamonds does "red" rule out?
  red_diamond_independent:
    prompt: Are "the card is red" and "the card is a diamond" independent events?
    kind: choice
    reference: card_events.features_independent
    given: {features: [red, diamonds]}
    mistakes:
      - answer: yes
        hint: Suppose that you learn the suit. Is the chance of red still what it was?
solution: |
  Every suit has the same ranks, so rank and suit are independent and their chances multiply:
  ${{ p_ace }} \times {{ p_diamond }} = {{ p_ace_diamond }}$. Colour and suit are not independent,
  because every diamond is red. Asking for a red card as well therefore rules out nothing, and the
  probability stays at {{ p_ace_red_diamond }}.
