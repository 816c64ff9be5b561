title: Back from odds to probability
source: Lecture 4, section Odds
given: {odds: 1/9}
prompt: |
  The *odds in favour* of an event are the probability that it happens, divided by the probability
  that it does not. Odds of "$a$ to $b$" are written as the single number $a/b$.
questions:
  p:
    prompt: |
      Write `odds_to_probability(odds)`, which returns the event's probability. The argument is one
      finite number, 0 or more. Try it on {{ odds }}.
    kind: function
    variable: odds_to_probability
    reference: odds.to_probability
    examples: [{}]
    hidden: [{odds: 0}, {odds: 1}, {odds: 999}]
    generate: {count: 8, inputs: {odds: {uniform: [0.05, 8]}}}
    mistakes:
      - reference: odds.the_odds
        hint: |
          Odds are not yet a probability: they can exceed 1. At odds of $a$ to $b$, how many cases are
          there in all?
solution: |
  At odds of $a$ to $b$, the event happens in $a$ cases out of $a + b$. Divide top and bottom by $b$:

  $$p = \frac{a}{a + b} = \frac{\text{odds}}{\text{odds} + 1}.$$

  Odds of {{ odds }} give {{ p[0] | sig }}. Small odds are close to the probability, but never equal to it
  unless both are 0.
