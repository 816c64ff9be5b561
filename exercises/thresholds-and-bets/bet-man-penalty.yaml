title: When a wrong "man" costs more
source: Lecture 1, section 6.4, exercise
given:
  loss: {man: 200, woman: 100}
prompt: |
  {{ height_model }}
  {{ game_round }} Betting on
  "woman" and being wrong loses {{ loss.woman }} dollars, but betting on "man" and being wrong loses
  {{ loss.man }} dollars.
  {{ game_aim }}
questions:
  break_even_p:
    prompt: At which probability of a man does a bet on "man" break even?
    kind: probability
    variable: costly_man_break_even
    given: {sex: man}
    reference: height_game.break_even_on
    mistakes:
      - given: {sex: woman}
        tag: smaller-loss
        hint: That uses a loss of {{ loss.woman }} dollars. This bet risks {{ loss.man }}.
  bet_woman_below:
    prompt: Below which height should you bet on "woman"?
    kind: number
    variable: costly_man_bet_woman_below
    tolerance: &hundredth {abs: 0.01}
    reference: height_game.bet_woman_below
    mistakes:
      - given: {loss: {woman: 200}}
        tag: both-penalised
        hint: A wrong bet on "woman" loses only {{ loss.woman }} dollars.
  bet_man_above:
    prompt: Above which height should you bet on "man"?
    kind: number
    variable: costly_man_bet_man_above
    tolerance: *hundredth
    reference: height_game.man_above
    mistakes:
      - given: {loss: {man: 100}}
        tag: old-threshold
        hint: That is the threshold for a loss of {{ loss.woman }} dollars. A dearer mistake calls for more certainty.
  expected_gain:
    prompt: What does that strategy gain per round on average, to the cent? A pass is a round that gains nothing.
    kind: number
    variable: costly_man_gain
    tolerance: *hundredth
    reference: height_game.expected_gain
    mistakes:
      - reference: height_game.gain_of_both_sexes
        hint: Each sex turns up in only half of the rounds.
solution: |
  A bet on "man" breaks even when ${{ win }}p = {{ loss.man }}(1 - p)$, at $p = {{ break_even_p }}$. So the men's
  density must be {{ loss.man / win }} times the women's, which holds above $b = {{ bet_man_above | sig }}$. A bet
  on "woman" needs a ratio of only {{ loss.woman / win }}, which holds below $a = {{ bet_woman_below | sig }}$.
  With the cumulative distribution functions $F_w$ and $F_m$, a round is worth

  $$\frac{1}{2}\,[{{ win }}\,F_w(a) - {{ loss.woman }}\,F_m(a)] + \frac{1}{2}\,[{{ win }}\,(1 - F_m(b)) - {{ loss.man }}\,(1 - F_w(b))] = {{ expected_gain | sig }}$$

  dollars. Each threshold depends only on its own bet's payoffs, so the larger penalty moves just the "man"
  threshold, to the right.
