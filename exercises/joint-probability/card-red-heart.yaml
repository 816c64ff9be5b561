title: Red and a heart
source: Lecture 1, section 4.4.1, question 2
prompt: |
  {{ one_card }}
questions:
  p:
    prompt: What is the probability that it is both red and a heart?
    kind: probability
    variable: p_red_and_heart
    reference: cards.p_card
    given: {features: [red, hearts]}
    mistakes:
      - reference: card_events.product_of_features
        hint: Multiplying the two chances assumes that they are independent. Count the cards that are both.
  p_red_given_heart:
    prompt: You are told that it is a heart. What is now the probability that it is red?
    kind: probability
    guessable: true
    reference: cards.p_card
    given: {features: [red], known: [hearts]}
    mistakes:
      - given: {features: [hearts], known: [red]}
        tag: reversed
        hint: That is the chance of a heart among the red cards, or of red before you are told anything. Look only at the hearts.
solution: |
  Every heart is red, so $P(\text{red} \mid \text{heart}) = {{ p_red_given_heart }}$. The product rule
  that always holds uses this conditional chance:

  $$P(\text{red and heart}) = P(\text{heart})\,P(\text{red} \mid \text{heart}) = {{ p }}.$$

  Putting $P(\text{red})$ in its place would be right only if colour and suit were independent.
