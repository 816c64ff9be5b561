title: When a wrong "woman" costs more
source: Lecture 1, section 6.4
given:
  loss: {man: 100, woman: 200}
prompt: |
  {{ height_model }}
  {{ game_round }} Betting on
  "man" and being wrong loses {{ loss.man }} dollars, but betting on "woman" and being wrong loses
  {{ loss.woman }} dollars.
  {{ game_aim }}
questions:
  break_even_p:
    prompt: At which probability of a woman does a bet on "woman" break even?
    kind: probability
    variable: costly_woman_break_even
    given: {sex: woman}
    reference: height_game.break_even_on
    mistakes:
      - given: {sex: man}
        tag: smaller-loss
        hint: That uses a loss of {{ loss.man }} dollars. This bet risks {{ loss.woman }}.
  bet_woman_below:
    prompt: Below which height should you bet on "woman"?
    kind: number
    variable: costly_woman_bet_woman_below
    tolerance: &hundredth {abs: 0.01}
    reference: height_game.woman_below
    mistakes:
      - given: {loss: {woman: 100}}
        tag: old-threshold
        hint: That is the threshold for a loss of {{ loss.man }} dollars. A dearer mistake calls for more certainty.
  bet_man_above:
    prompt: Above which height should you bet on "man"?
    kind: number
    variable: costly_woman_bet_man_above
    tolerance: *hundredth
    reference: height_game.bet_man_above
    mistakes:
      - given: {loss: {man: 200}}
        tag: both-penalised
        hint: A wrong bet on "man" loses only {{ loss.man }} dollars.
  expected_gain:
    prompt: What does that strategy gain per round on average, to the cent? A pass is a round that gains nothing.
    kind: number
    variable: costly_woman_gain
    tolerance: *hundredth
    reference: height_game.expected_gain
    mistakes:
      - reference: height_game.gain_of_both_sexes
        hint: Each sex turns up in only half of the rounds.
solution: |
  A bet on "woman" breaks even when ${{ win }}p = {{ loss.woman }}(1 - p)$, at $p = {{ break_even_p }}$. So the
  women's density must be {{ loss.woman / win }} times the men's, which holds below
  $a = {{ bet_woman_below | sig }}$. A bet on "man" needs a ratio of only {{ loss.man / win }}, which holds above
  $b = {{ bet_man_above | sig }}$. With the cumulative distribution functions $F_w$ and $F_m$, a round is worth

  $$\frac{1}{2}\,[{{ win }}\,F_w(a) - {{ loss.woman }}\,F_m(a)] + \frac{1}{2}\,[{{ win }}\,(1 - F_m(b)) - {{ loss.man }}\,(1 - F_w(b))] = {{ expected_gain | sig }}$$

  dollars. The larger penalty moves the "woman" threshold to the left, and leaves the other where it was.
