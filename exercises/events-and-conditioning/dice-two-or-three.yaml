title: A total of two or three
source: Lecture 2, slide 10
given: {totals: [2, 3]}
questions:
  p:
    prompt: Two fair dice are rolled. What is the probability that they total {{ totals[0] }} or {{ totals[1] }}?
    kind: probability
    variable: p_two_or_three
    reference: dice.p_total_in
    mistakes:
      - reference: dice.share_of_totals
        hint: The eleven totals are not equally likely. In how many ways can each be rolled?
solution: |
  Of the 36 equally likely pairs, (1, 1) totals 2, while (1, 2) and (2, 1) total 3. The two events
  cannot both happen, so their probabilities simply add, to {{ p }}.
