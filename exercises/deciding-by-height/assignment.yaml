title: Deciding by height
number: 5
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
  game_round: In each round of a game, an adult is picked who is equally likely to be a man or a woman.
  share_men: 0.5
  stranger_story: |-
    Men make up {{ share_men | percent }} of adults. An adult chosen at random is between {{ height - margin }} and
    {{ height + margin }} inches tall.
  lecture_women: {mean: 63.64, sd: 2.8}
  lecture_hint: |-
    That comes from a women's mean of {{ lecture_women.mean }}. Use the mean that is given here,
    {{ women.mean }}.
exercises:
  - classify-five-people
  - height-game-value
  - height-game-play
  - height-distribution-shape
  - height-parameter-guess
  - height-band-short
  - height-band-tall
  - normal-interval-erf
  - height-62-likelihood
  - height-62-posterior
  - height-68-posterior
  - bayes-decision-rule
  - odds-at-68
