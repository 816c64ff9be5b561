title: What the height game is worth
source: Lecture 1, section 6.1
prompt: |
  {{ height_model }}
  {{ game_round }} You are
  told the exact height, and may pass or bet {{ loss.man }} dollars on the person's sex. If you are
  right, you keep your stake and gain {{ win }} dollars. If you are wrong, you lose the stake.

  Find each player's expected gain in dollars per round, to the cent. A loss is negative, and a pass
  is a round that gains nothing.
questions:
  gain_blind:
    prompt: The first player bets in every round, without listening to the height.
    kind: number
    tolerance: &cent {abs: 0.01}
    reference: height_game.gain_blind
  gain_always_bet:
    prompt: The second bets in every round, on the sex that is likelier at that height.
    kind: number
    tolerance: *cent
    reference: height_game.gain_always_bet
  gain_best:
    prompt: The third plays as well as possible, and passes whenever that is better than either bet.
    kind: number
    points: 2
    tolerance: *cent
    reference: height_game.gain_best
    mistakes:
      - reference: height_game.gain_always_bet
        hint: This player never passes. A bet that wins only a little more often than not loses money.
      - reference: height_game.gain_per_bet
        hint: That is the gain per bet placed. The rounds that you pass count too.
solution: |
  A bet that wins with probability $p$ is worth ${{ win }}p - {{ loss.man }}(1 - p)$ dollars. Without the
  height $p = 1/2$, which gives {{ gain_blind }}.

  Suppose that you bet on "woman" below a height $a$ and on "man" above $b$. With the cumulative
  distribution functions $F_w$ and $F_m$, a round is worth

  $$\frac{ {{ win }} }{2}\,[F_w(a) + 1 - F_m(b)] - \frac{ {{ loss.man }} }{2}\,[F_m(a) + 1 - F_w(b)].$$

  The second player puts both $a$ and $b$ where the densities cross, and gains
  {{ gain_always_bet | sig }}. But a bet pays only if it is more than {{ loss.man / win }} times as likely to
  win as to lose. The third player puts $a$ and $b$ where one density is that many times the other,
  passes in between, and gains {{ gain_best | sig }}. The height turns a losing game into one that
  favours the player.
