title: Independent of a six?
source: Lecture 2, slides 17-19
prompt: |
  Two fair dice are rolled. Events $A$ and $B$ are independent when
  $P(A \text{ and } B) = P(A)\,P(B)$. Let $A$ be "the first die shows 6".
questions:
  with_second_six:
    prompt: Is $A$ independent of "the second die shows 6"?
    kind: choice
    reference: dice.six_independent_of_second_six
  with_sum_seven:
    prompt: Is $A$ independent of "the total is 7"?
    kind: choice
    reference: dice.six_independent_of_total
    given: {total: 7}
    mistakes:
      - answer: no
        hint: Do not go by feel. Whatever the first die shows, how many faces of the second make 7?
  with_sum_eight:
    prompt: Is $A$ independent of "the total is 8"?
    kind: choice
    reference: dice.six_independent_of_total
    given: {total: 8}
  p_eight_given_six:
    prompt: What is the probability that the total is 8, given $A$?
    kind: probability
    reference: dice.p_total_given_six
    given: {total: 8}
    mistakes:
      - reference: dice.p_total
        hint: That is the chance of an 8 before you learn anything about the first die.
solution: |
  The dice do not affect each other, so the two sixes are independent. After any first face exactly
  one second face makes 7, so a first six tells you nothing about that total either. An 8 is
  different, because a first face of 1 rules it out. It has five of the 36 pairs, but after a six
  its chance is {{ p_eight_given_six }}.
