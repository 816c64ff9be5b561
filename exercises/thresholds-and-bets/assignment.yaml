title: Thresholds and bets
number: 6
mode: practice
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
