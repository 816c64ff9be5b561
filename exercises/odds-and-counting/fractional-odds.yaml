title: Reading a bookmaker's price
source: Lecture 4, section Betting odds
given: {stake: 4, numerator: 7, denominator: 4}
prompt: |
  At *fractional odds* of $a/b$, a winning bet gains $a$ for every $b$ staked, and the stake is handed
  back as well. A losing bet forfeits the stake. You put €{{ stake }} on a horse at
  {{ numerator }}/{{ denominator }}.
questions:
  profit:
    prompt: If the horse wins, what is your profit, in euros?
    kind: number
    guessable: true
    variable: bet_profit
    reference: odds.profit
    mistakes:
      - reference: odds.profit_with_stake
        hint: That includes your stake, which was yours already.
  total_return:
    prompt: If it wins, how many euros does the bookmaker hand you in all?
    kind: number
    variable: bet_return
    reference: odds.total_return
    mistakes:
      - reference: odds.profit
        hint: That is the profit alone. What happens to the stake?
  implied_p:
    prompt: At what probability of winning would such bets break even in the long run?
    kind: probability
    variable: p_break_even
    reference: odds.break_even
    mistakes:
      - reference: odds.price_read_as_in_favour
        hint: |
          That reads the price as odds in favour. A bookmaker quotes odds *against*: the more a horse
          pays, the less likely it is to win.
      - reference: odds.stake_over_profit
        hint: Stake over profit gives the odds in favour of the horse. Now turn them into a probability.
  three_two_in_quarters:
    prompt: Another horse is priced at {{ price }}. Written as $k/4$, the same price has which $k$?
    kind: integer
    variable: price_in_quarters
    reference: odds.in_quarters
    given: {price: 3/2}
  pays_more:
    prompt: For the same winning stake, which price pays more, {{ prices[0] }} or {{ prices[1] }}?
    kind: choice
    variable: better_price
    options: &prices ['3/2', '9/4']
    reference: odds.best_price
    given: {prices: *prices}
solution: |
  The profit is ${{ stake }} \times {{ numerator }}/{{ denominator }} = {{ profit }}$ euros, and with the
  stake you are handed {{ total_return }}. You always pay {{ stake }}, and receive {{ total_return }}
  with probability $p$, so you break even at $p = {{ stake }}/{{ total_return }} = {{ implied_p | sig }}$.

  Prices are easiest to compare over one denominator. The second horse's price is
  {{ three_two_in_quarters }}/4, so {{ pays_more }} pays more.
