title: One red card, exactly
source: Lecture 1, section 5.3.2
prompt: |
  {{ red_deal }} {{ red_rule }}
questions:
  red_count_pmf:
    prompt: List the probabilities that it has 0, 1, …, {{ hand }} red cards.
    kind: array
    reference: red_hand.red_count_pmf
    mistakes:
      - reference: red_hand.pmf_with_replacement
        hint: &replacement That treats the cards as independent. Each red card that is dealt leaves fewer in the deck.
  p:
    prompt: One card of the hand is picked at random, and is red. What is the probability that the hand is red?
    kind: probability
    variable: p_red_hand_exact
    points: 2
    reference: red_hand.p_given_red_card
    mistakes:
      - reference: red_hand.p_with_even_counts
        hint: |
          That takes all numbers of red cards as equally likely. A real deck
          deals mixed hands far more often.
      - reference: red_hand.p_red_hand
        hint: That is the chance before the card was turned. Red hands show a red card more often than others.
      - {reference: red_hand.p_with_replacement, hint: *replacement}
      - reference: red_hand.p_given_some_red_card
        hint: You know more than that the hand has a red card. The more it has, the likelier you were to pick one.
solution: |
  A hand with $k$ red cards has probability
  $\binom{26}{k} \binom{26}{ {{ hand }} - k} / \binom{52}{ {{ hand }} }$, which makes {{ red_count_pmf | sig }}.
  It shows a red card with probability $k / {{ hand }}$. Multiply the two, and take the red hands' share of the
  sum: {{ p | sig }}.

  As a check, that is also the chance of at least {{ hand // 2 }} red cards among {{ hand - 1 }} dealt from the 25
  red and 26 black ones that you have not seen.
