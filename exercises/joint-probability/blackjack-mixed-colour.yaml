title: A blackjack in two colours
source: Lecture 1, section 4.4.1
prompt: |
  {{ two_cards }} Let $B$ be the event that they make a
  blackjack: one ace, and one ten, jack, queen or king. Let $M$ be the event that one card is red and
  the other black.
questions:
  p_both:
    prompt: What is $P(B \text{ and } M)$?
    kind: probability
    variable: p_mixed_blackjack
    points: 2
    reference: card_events.p_mixed_blackjack
    mistakes:
      - reference: card_events.blackjack_times_mixed
        hint: That is $P(B)\,P(M)$, which assumes independence. Count the hands that are in both events.
  product:
    prompt: What is $P(B)\,P(M)$?
    kind: probability
    variable: blackjack_times_mixed
    reference: card_events.blackjack_times_mixed
    mistakes:
      - reference: card_events.p_mixed_blackjack
        hint: This takes $P(M)$ to be a half, or the product to be $P(B \text{ and } M)$. Work out $P(M)$ for cards that are not put back.
  independent:
    prompt: Are $B$ and $M$ independent?
    kind: choice
    variable: blackjack_mixed_independent
    reference: card_events.blackjack_independent_of_mixed
    mistakes:
      - answer: yes
        hint: Independence needs the joint probability to equal the product exactly. Close is not enough.
solution: |
  Choose the ace's colour in 2 ways, an ace of that colour in 2, and its partner from the 8 of the other
  colour. That makes $2 \times 2 \times 8$ of the $\binom{52}{2}$ hands, so
  $P(B \text{ and } M) = {{ p_both | sig }}$. On the other hand,

  $$P(B)\,P(M) = \frac{4 \times 16}{\binom{52}{2}} \cdot \frac{26}{51} = {{ product | sig }}.$$

  The two differ, so the events are dependent. Exactly half of all blackjacks are mixed, against
  slightly more than half of all hands. The hands that tip the balance are those with two cards of one
  rank, which are mixed two times in three, and a blackjack is never one of them.
