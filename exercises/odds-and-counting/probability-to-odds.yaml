title: Odds in favour
source: Lecture 4, section Odds
given: {p: 0.1}
prompt: |
  The *odds in favour* of an event say how many times as likely it is to happen as to fail. Odds of
  "3 to 2" are written as the single number 1.5.
questions:
  odds:
    prompt: |
      Write `probability_to_odds(p)`, which returns the odds in favour as one number. The event's
      probability `p` is a number with $0 \le p < 1$. Try it on {{ p }}.
    kind: function
    variable: probability_to_odds
    reference: odds.from_probability
    examples: [{}]
    hidden: [{p: 0}, {p: 0.5}, {p: 0.999}]
    generate: {count: 8, inputs: {p: {uniform: [0.01, 0.99]}}}
    mistakes:
      - reference: odds.odds_against
        hint: Those are the odds *against*. Odds in favour grow as the event becomes more likely.
      - reference: odds.the_probability
        hint: That is still the probability. Odds compare the event with its opposite, not with the whole.
solution: |
  The event happens with probability $p$ and fails with probability $1 - p$, so the odds in favour are
  $p / (1 - p)$. For {{ p }} that is {{ odds[0] | sig }}, or 1 to {{ (1 / odds[0]) | sig }}.

  A bookmaker would say "{{ (1 / odds[0]) | sig }} to 1 against". These odds are not called "on":
  that word is kept for events that are more likely than not.
