title: Narrowing down a card
source: Lecture 1, section 4.1.1
given: {divisor: &divisor 3}
prompt: |
  {{ one_card }} The *number cards* are those marked 2 to 10. Aces,
  jacks, queens and kings have no number.
questions:
  p_black:
    prompt: What is the probability that the card is black?
    kind: probability
    reference: cards.p_card
    given: {features: [black]}
  p_div3:
    prompt: What is the probability that it has a number divisible by {{ divisor }}?
    kind: probability
    reference: card_events.p_multiple
    given: {divisors: [*divisor], features: []}
    mistakes: &queen
      - given: {numbers: {Q: 12}}
        tag: queen-as-twelve
        hint: You seem to have counted the queen as 12. Only the cards from 2 to 10 have a number.
  p_black_div3:
    prompt: What is the probability that it is black and has a number divisible by {{ divisor }}?
    kind: probability
    reference: card_events.p_multiple
    given: {divisors: [*divisor], features: [black]}
    mistakes: *queen
  p_black_div3_even:
    prompt: What is the probability that it is black, with an even number divisible by {{ divisor }}?
    kind: probability
    reference: card_events.p_multiple
    given: {divisors: [*divisor, 2], features: [black]}
    mistakes: *queen
solution: |
  Every card is equally likely, so count those that meet all the conditions and divide by 52. Two of
  the four suits are black, which gives {{ p_black }}. The threes, sixes and nines make
  {{ p_div3 * 52 }} cards, or {{ p_div3 }}. Of these, {{ p_black_div3 * 52 }} are black:
  {{ p_black_div3 }}. Asking for an even number as well leaves only the black sixes:
  {{ p_black_div3_even }}. A further condition can remove cards but never add any, so a joint
  probability is never larger than the probability of any of its parts.
