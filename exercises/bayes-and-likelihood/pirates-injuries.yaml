title: Injured pirates
source: Lecture 2, slides 30-31
given: {pirates: 33, injured: 11}
prompt: |
  Of {{ pirates }} pirates, {{ injured }} have a bad eye, {{ injured }} a bad leg and {{ injured }} bad
  hearing. Treat the three injuries as independent. Find the probability that a pirate chosen at
  random has:
questions:
  p_three:
    prompt: all three injuries;
    kind: probability
    reference: pirates.p_injuries
    given: {count: 3}
  p_two:
    prompt: exactly two;
    kind: probability
    reference: pirates.p_injuries
    given: {count: 2}
    mistakes:
      - given: {count: 1}
        tag: lecture-swap
        hint: &swap |
          That swaps the cases of one injury and two. Each injury
          brings a factor of {{ injured }}/{{ pirates }}, so more injuries must be rarer.
      - &arrangement
        reference: pirates.p_one_arrangement
        hint: That is one particular combination of injuries. How many combinations are there?
  p_one:
    prompt: exactly one;
    kind: probability
    reference: pirates.p_injuries
    given: {count: 1}
    mistakes:
      - {given: {count: 2}, tag: lecture-swap, hint: *swap}
      - *arrangement
  p_none:
    prompt: none.
    kind: probability
    reference: pirates.p_injuries
    given: {count: 0}
solution: |
  Each injury has probability $p = {{ injured }}/{{ pirates }}$. One particular set of $k$ injuries has
  probability $p^k (1-p)^{3-k}$, and there are $\binom{3}{k}$ such sets. For $k = 3, 2, 1, 0$ that gives
  {{ p_three }}, {{ p_two }}, {{ p_one }} and {{ p_none }}, which add up to 1.
