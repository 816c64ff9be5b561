title: Stay or switch
source: Lecture 2, slides 32-35
prompt: |
  One of {{ doors }} doors hides a car, and the others hide sheep. You pick a door. The host, who knows
  where the car is, always opens another door that hides a sheep. You may then stay, or switch to the
  other closed door.
questions:
  p_stay:
    prompt: What is your chance of winning the car if you stay?
    kind: probability
    reference: monty_hall.p_stay
    mistakes: &even
      - answer: 1/2
        tag: two-doors-even
        hint: Two closed doors need not be equally likely. The host's choice depends on where the car is.
  p_switch:
    prompt: What is it if you switch?
    kind: probability
    reference: monty_hall.p_switch
    mistakes: *even
  best:
    prompt: Which is better?
    kind: choice
    variable: best_strategy
    options: [stay, switch, same]
    reference: monty_hall.best
solution: |
  Staying wins only if your first pick was right, which has probability {{ p_stay }}. The host can
  always show a sheep, so his doing so says nothing about your door. Whenever your first pick was
  wrong, the other closed door hides the car, so switching wins with probability {{ p_switch }}.
