title: Joint tables and independence
number: 15
mode: practice
given:
  joint: [[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]]
  joint_argument: |-
    The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
    $X$, and a column for each value of $Y$.
  xy_table: |-
    {{ joint | table(["$X = 0$", "$X = 1$"], ["$Y = 1$", "$Y = 2$", "$Y = 3$"]) }}
  events_argument: |-
    The argument `table` is a nested list that holds the joint distribution of three events $A$, $B$ and
    $C$. In `table[a][b][c]`, an index is 1 if its event happens and 0 if not.
  cloudy: 0.5
  sprinkler: [0.5, 0.1]
  rain: [0.2, 0.8]
  wet: [[0, 0.9], [0.9, 0.99]]
  lawn_story: |-
    A day is cloudy with probability {{ cloudy }}, and otherwise clear. A lawn's sprinkler runs on
    {{ sprinkler[1] | percent }} of cloudy days and {{ sprinkler[0] | percent }} of clear ones. Rain falls on
    {{ rain[1] | percent }} of cloudy days and {{ rain[0] | percent }} of clear ones. Under either sky, the
    sprinkler's timer and the rain act without regard to each other. Whatever the sky, the grass is wet
    with these probabilities:

    {{ wet | table(["Sprinkler off", "Sprinkler on"], ["No rain", "Rain"]) }}
  lawn_arguments: |-
    - `cloudy` is the probability that a day is cloudy, not clear.
    - `sprinkler` lists the chance that the lawn's sprinkler runs on a clear day, then on a cloudy one.
      `rain` does the same for rain. Given the sky, sprinkler and rain are independent.
    - `wet[s][r]` is the chance that the grass is wet, whatever the sky. The index `s` is 1 if the
      sprinkler runs and `r` is 1 if it rains; otherwise they are 0.

    Try it on the arguments `{{ cloudy }}, {{ sprinkler }}, {{ rain }}, {{ wet }}`.
exercises:
  - joint-normalisation
  - chain-rule
  - conditional-table
  - marginalisation
  - rain-wet-grass
  - bayes-with-context
  - independence-check
  - iid-joint
  - sprinkler-independence
  - conditional-independence
