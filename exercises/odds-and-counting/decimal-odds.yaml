title: Decimal odds
source: Lecture 4, section Betting odds
prompt: |
  At *fractional odds* of $a/b$, a winning bet makes a profit of $a$ for every $b$ staked. *Decimal
  odds* state the same price as one number: all that a winner is handed, per unit staked.
questions:
  evens:
    prompt: The price {{ numerator }}/{{ denominator }} is called "evens". What is it in decimal odds?
    kind: number
    variable: evens_as_decimal
    reference: odds.decimal
    given: {numerator: 1, denominator: 1}
    mistakes: &no_stake
      - reference: odds.decimal_without_stake
        hint: That is the profit per unit staked. A winner gets the stake back too.
  seven_four:
    prompt: |
      Write `decimal_odds(numerator, denominator)`, which converts any fractional price. Both arguments
      are positive integers. Try it on {{ numerator }}/{{ denominator }}.
    kind: function
    variable: decimal_odds
    reference: odds.decimal
    given: {numerator: 7, denominator: 4}
    examples: [{}]
    hidden: [{numerator: 1, denominator: 5}, {numerator: 100, denominator: 1}]
    generate: {count: 8, inputs: {numerator: {integer: [1, 20]}, denominator: {integer: [1, 8]}}}
    mistakes: *no_stake
solution: |
  One unit staked at $a/b$ brings a profit of $a/b$ and comes back itself, so the decimal odds are
  $a/b + 1$. That is {{ evens }} for evens, and {{ seven_four[0] }} for the other price. Decimal odds
  always exceed 1, and their reciprocal is the chance of winning at which the bet breaks even.
