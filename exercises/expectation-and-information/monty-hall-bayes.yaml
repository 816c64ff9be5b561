title: Monty Hall by Bayes' rule
source: Lecture 5, slides 42-47
given: {doors: 3, picked: 1, opened: 3}
prompt: |
  A car is equally likely to be behind any of {{ doors }} doors, numbered from 1. You pick
  door {{ picked }}. The host knows where the car is, and must open a door that is neither yours nor the
  car's. If that leaves him two doors, he tosses a fair coin. He opens door {{ opened }}.
questions:
  likelihoods:
    prompt: |
      List $P(\text{he opens door {{ opened }}} \mid \text{the car is behind door } i)$ for
      $i = 1, \dots, {{ doors }}$.
    kind: array
    variable: door_likelihoods
    reference: monty_bayes.likelihoods
    mistakes:
      - reference: monty_bayes.likelihoods_of_empty_door
        hint: |
          That is the chance that door {{ opened }} is empty. An empty door need not be the one that he
          opens.
  p_opens_3:
    prompt: Once you had picked, but before he moved, how likely was he to open door {{ opened }}?
    kind: probability
    reference: monty_bayes.p_opens
    mistakes:
      - reference: monty_bayes.p_empty
        hint: That is the chance that the door is empty. Sometimes it is, and he opens the other one.
  posterior:
    prompt: Now that he has opened it, list the chance that the car is behind each door, from door 1 on.
    kind: array
    variable: door_posterior
    points: 2
    reference: monty_bayes.posterior
    mistakes:
      - reference: monty_bayes.closed_doors_even
        hint: The closed doors need not be equally likely. One of them explains his choice better.
  best:
    prompt: You may keep your door or take the other closed one. Which gives the better chance of the car?
    kind: choice
    variable: best_move
    options: [same, stay, switch]
    reference: monty_bayes.best
solution: |
  If the car is behind your door, the host has two doors to choose from. If it is behind the other
  closed door, he is forced to open door {{ opened }}. If it is behind door {{ opened }}, he cannot. So the
  likelihoods are {{ likelihoods | sig }}.

  Weight each by its prior of $1/{{ doors }}$ and add: he opens that door with probability
  {{ p_opens_3 | sig }}. Bayes' rule divides each weighted likelihood by this total, which gives
  {{ posterior | sig }}. A forced move is twice as likely as a chosen one, so you should {{ best }}.
