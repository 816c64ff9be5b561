title: Two readings of probability
source: Lecture 2, slide 3
prompt: |
  A probability can be read as a *frequency*, the share of many like trials in which something
  happens. It can also be *personal*, one person's degree of belief. Which reading fits each case?
questions:
  repeated_rolls:
    prompt: The chance of a six, for a die that is rolled again and again.
    kind: choice
    options: [frequency, personal]
    answer: frequency
  life_on_mars:
    prompt: The chance that there is life on Mars.
    kind: choice
    options: [frequency, personal]
    answer: personal
    mistakes:
      - answer: frequency
        hint: A frequency needs a trial that can be repeated. What would you repeat here?
solution: |
  Rolls can be repeated and the sixes counted, so that chance is a frequency. There is one Mars, and
  it either holds life or does not. A probability for that can only measure how sure somebody is.
