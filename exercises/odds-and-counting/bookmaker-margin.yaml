title: The bookmaker's margin
source: Lecture 4, section Betting odds
given:
  prices: [[1, 1], [7, 4], [9, 4]]
prompt: |
  A winning bet at the price $a/b$ makes a profit of $a$ for every $b$ staked, and a losing bet forfeits
  the stake. The price's *implied chance* is the probability of winning at which the bet breaks even.

  Exactly one horse wins a race. The list `prices` holds a list `[a, b]` of two positive integers for
  each horse. Try your functions on `{{ prices }}`.
questions:
  overround:
    prompt: |
      Write `overround(prices)`, which returns the amount by which the sum of the implied chances
      exceeds 1. Give it on the scale of probabilities, not as a percentage.
    kind: function
    reference: odds.overround
    examples: [{}]
    hidden: &special [{prices: [[1, 1], [1, 1]]}, {prices: [[1, 5], [3, 1]]}]
    generate: &races {count: 8, reference: odds.draw_race}
    mistakes:
      - reference: odds.total_implied
        hint: That is the whole sum. Only the part above 1 is the margin.
  fair_p:
    prompt: |
      Write `fair_chances(prices)`, which scales all the implied chances by one factor so that they add
      up to 1, and returns them as a list in the horses' order.
    kind: function
    variable: fair_chances
    reference: odds.fair_chances
    examples: [{}]
    hidden: *special
    generate: *races
    mistakes:
      - reference: odds.implied_chances
        hint: These are the implied chances with the margin still in them. What do they add up to?
      - reference: odds.margin_shared_equally
        hint: That takes the same amount off every horse. Scale them, so that their ratios stay the same.
solution: |
  A bet at $a/b$ breaks even when $pa = (1 - p)b$, so its implied chance is $b/(a + b)$. True
  probabilities would add up to 1. In the race above the implied ones add up to
  {{ (1 + overround[0]) | sig }}, so the overround is {{ overround[0] | sig }}. Dividing each by their sum
  gives {{ fair_p[0] | sig }}.

  The excess is the bookmaker's living. If the money is staked in these proportions, he takes in
  {{ (1 + overround[0]) | sig }} for each 1 that he pays out, whichever horse wins.
