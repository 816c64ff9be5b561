title: Thresholds and bets
number: 6
mode: practice
given:
  women: {mean: 63.6, sd: 2.8}
  men: {mean: 69.2, sd: 3}
  height_model: |-
    Heights in inches are normal: women's with mean {{ women.mean }} and standard deviation {{ women.sd }},
    men's with mean {{ men.mean }} and standard deviation {{ men.sd }}.
  margin: 0.25
  win: 50
  loss: {man: 100, woman: 100}
  game_round: |-
    In each round of a game, an adult is picked who is equally likely to be a man or a woman. You are told
    the exact height, and may pass or bet on the person's sex. A right bet gains {{ win }} dollars.
  game_aim: You want the highest expected gain. Consider heights from 50 to 85 inches, and give thresholds to 0.01 inch.
exercises:
  - odds-log-log
  - log-odds-curve
  - threshold-error-curves
  - threshold-minimum-proof
  - threshold-other-application
  - prior-apparel-store
  - prior-sports-event
  - prior-boundary-curve
  - bet-expected-return
  - bet-two-thresholds
  - bet-woman-penalty
  - bet-man-penalty
