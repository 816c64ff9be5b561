title: Three ways to hear of an ace
source: Lecture 1, section 5.1
prompt: |
  Two cards are dealt from a shuffled standard deck of 52. They make a *blackjack* if one is an ace and the
  other is a 10, jack, queen or king. Find the probability of a blackjack, given that:
questions:
  p_given_first_ace:
    prompt: the first card is an ace;
    kind: probability
    reference: glimpses.p_blackjack_given_first_ace
    mistakes:
      - reference: glimpses.p_blackjack_given_aces
        given: {aces: [1]}
        tag: second-ace-excluded
        hint: The second card could be another ace.
  p_given_at_least_one:
    prompt: at least one of the two cards is an ace;
    kind: probability
    given: {aces: [1, 2]}
    reference: glimpses.p_blackjack_given_aces
    mistakes:
      - &named
        reference: glimpses.p_blackjack_given_first_ace
        tag: named-card
        hint: That holds if you know that a particular card is an ace. Count the hands that fit this condition.
      - given: {aces: [1]}
        tag: second-ace-excluded
        hint: A hand of two aces also has at least one.
  p_given_exactly_one:
    prompt: exactly one of the two cards is an ace.
    kind: probability
    given: {aces: [1]}
    reference: glimpses.p_blackjack_given_aces
    mistakes: [*named]
solution: |
  After a first ace, 16 of the 51 other cards complete the blackjack: {{ p_given_first_ace }}.

  For the other cases, count hands without regard to order. There are $4 \times 16$ blackjacks,
  $4 \times 48$ hands with exactly one ace, and $\binom{4}{2}$ with two. Dividing the blackjacks by all hands
  with an ace gives {{ p_given_at_least_one }}, and by those with exactly one, {{ p_given_exactly_one }}.

  The words "one of the two is an ace" could mean any of the three. They differ in how much room they
  leave for a pair of aces.
