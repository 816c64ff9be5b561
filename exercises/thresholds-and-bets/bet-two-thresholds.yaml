title: Bet, pass or bet
source: Lecture 1, section 6.4
given:
  span: &span [55, 80]
prompt: |
  {{ height_model }}
  {{ game_round }} A wrong one loses {{ loss.man }} dollars.
  {{ game_aim }}
questions:
  plot:
    prompt: |
      In one plot, draw the expected gain in dollars of a bet on "man", and of a bet on "woman", against height
      from {{ span[0] }} to {{ span[1] }} inches. Label both axes, and add a legend.
    kind: figure
    variable: payoff_plot
    reference: height_game.payoff_curves
    x_range: *span
    quantities: [height, expected gain]
    together: true
    x_label: true
    y_label: true
    legend: true
  bet_woman_below:
    prompt: Below which height should you bet on "woman"?
    kind: number
    tolerance: &hundredth {abs: 0.01}
    reference: height_game.bet_woman_below
    mistakes: &whenever_ahead
      - reference: heights.boundary
        tag: whenever-ahead
        hint: There the sexes are equally likely, and either bet loses money. Where is the expected gain 0?
  bet_man_above:
    prompt: Above which height should you bet on "man"?
    kind: number
    tolerance: *hundredth
    reference: height_game.bet_man_above
    mistakes: *whenever_ahead
  expected_gain:
    prompt: What does that strategy gain per round on average, to the cent? A pass is a round that gains nothing.
    kind: number
    tolerance: *hundredth
    reference: height_game.expected_gain
    mistakes:
      - reference: height_game.gain_per_bet
        hint: That is the gain per bet placed. The rounds that you pass count too.
      - reference: height_game.gain_of_both_sexes
        hint: Each sex turns up in only half of the rounds.
solution: |
  At a height $x$, a man has probability $p = f_m(x) / (f_m(x) + f_w(x))$. A bet on "man" is worth
  ${{ win }}p - {{ loss.man }}(1 - p)$, and for "woman" $p$ and $1 - p$ change places. The curves cross 0 at
  $a = {{ bet_woman_below | sig }}$ for "woman" and $b = {{ bet_man_above | sig }}$ for "man". In between both
  are negative, so pass.

  With the cumulative distribution functions $F_w$ and $F_m$, a round is worth

  $$\frac{ {{ win }} }{2}\,[F_w(a) + 1 - F_m(b)] - \frac{ {{ loss.man }} }{2}\,[F_m(a) + 1 - F_w(b)] = {{ expected_gain | sig }}$$

  dollars. The first bracket counts the right bets, and the second the wrong ones.

  ```python
  from scipy import stats

  women, men = stats.norm({{ women.mean }}, {{ women.sd }}), stats.norm({{ men.mean }}, {{ men.sd }})
  x = np.linspace({{ span[0] }}, {{ span[1] }}, 200)
  p = men.pdf(x) / (men.pdf(x) + women.pdf(x))
  payoff_plot, ax = plt.subplots()
  ax.plot(x, {{ win }} * p - {{ loss.man }} * (1 - p), label="bet on man")
  ax.plot(x, {{ win }} * (1 - p) - {{ loss.woman }} * p, label="bet on woman")
  ax.set(xlabel="height (inches)", ylabel="expected gain (dollars)")
  ax.legend()
  ```

  {{ payoff_plot.picture }}
