title: Is the likelier side worth a bet?
source: Lecture 1, section 6.4
given: {p_win: 0.6, stake: 100}
prompt: |
  From a stranger's height, you judge that it is a man with probability {{ p_win }}. You may pass, or bet
  {{ stake }} dollars on "man". If you are right, you keep your stake and gain {{ win }} dollars. If you are
  wrong, you lose the stake.
questions:
  expected_return:
    prompt: What is the bet's expected gain, in dollars? A loss is negative.
    kind: number
    reference: height_game.expected_return
    mistakes:
      - reference: height_game.winnings_alone
        hint: That counts only the times that you win. The other times cost you the stake.
  action:
    prompt: You want the highest expected gain. What do you do?
    kind: choice
    variable: best_action
    options: [bet, pass]
    reference: height_game.action
  break_even_p:
    prompt: At which probability of winning does the bet break even?
    kind: probability
    reference: height_game.break_even
    mistakes:
      - answer: 1/2
        tag: whenever-ahead
        hint: Being right half the time is enough only if a win is as large as a loss.
solution: |
  Weight each outcome by its probability:
  ${{ p_win }} \times {{ win }} - {{ 1 - p_win }} \times {{ stake }} = {{ expected_return }}$ dollars. Passing
  gains 0, so you should {{ action }}, although "man" is the better guess. The bet breaks even when
  ${{ win }}p = {{ stake }}(1 - p)$, at $p = {{ break_even_p | sig }}$.
