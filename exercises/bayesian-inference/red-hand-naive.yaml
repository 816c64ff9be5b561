title: One red card, roughly
source: Lecture 1, section 5.3.2
prompt: |
  A hand of {{ hand }} cards lies face down. {{ red_rule }}
  One of its cards is picked at random and turned over. For a rough answer, pretend that every number of red
  cards in the hand, from 0 to {{ hand }}, is equally likely beforehand.
questions:
  p_card_given_hand:
    prompt: If the hand is red, what is the probability that the turned card is red?
    kind: probability
    reference: red_hand.naive_p_card_given_hand
    mistakes: &real_deck
      - reference: red_hand.p_exact
        hint: That holds for a real deck. Here you pretend that all numbers of red cards are equally likely.
  p_card:
    prompt: Knowing nothing about the hand, what is the probability that the turned card is red?
    kind: probability
    variable: p_red_card
    reference: red_hand.naive_p_card
  p:
    prompt: The turned card is red. What is the probability that the hand is red?
    kind: probability
    guessable: true
    variable: p_red_hand_rough
    reference: red_hand.naive_p
    mistakes: *real_deck
solution: |
  A hand with $k$ red cards shows one with probability $k / {{ hand }}$. Averaging that over the red hands gives
  {{ p_card_given_hand }}, and over all hands {{ p_card }}. Half of the counts make a red hand, so

  $$P(\text{red hand} \mid \text{red card}) = \frac{ ({{ p_card_given_hand }}) \times (1/2) }{ {{ p_card }} } = {{ p }}.$$

  This is right only under the pretence. A real deck seldom deals a hand of one colour, so one card says less
  than this. Though such a shortcut may be called naive, it has nothing to do with the naive Bayes classifier.
