title: Four tasks
source: Lecture 5, slides 39-40
prompt: |
  Work with probabilistic models falls into a few kinds of task. Name each of these.
questions:
  model_to_data:
    prompt: You know a coin's chance of heads, and work out how likely a run of five heads is.
    kind: choice
    variable: known_coin_task
    options: &directions [estimation, probability]
    answer: probability
  data_to_model:
    prompt: You have a record of a coin's tosses, and work out what its chance of heads may be.
    kind: choice
    variable: unknown_coin_task
    options: *directions
    answer: estimation
  find_independences:
    prompt: From patients' records, you find out which symptoms are independent of which others.
    kind: choice
    variable: symptoms_task
    options: &learning [parameter-learning, structure-learning]
    answer: structure-learning
  fit_numbers:
    prompt: You take heights to be normal, and find the mean and variance that suit a sample best.
    kind: choice
    variable: heights_task
    options: *learning
    answer: parameter-learning
solution: |
  *Probability* starts from a model and says what data to expect. *Estimation* runs the other way,
  from the data to the model.

  Learning a model has two parts. *Structure learning* settles its form: which variables depend on
  which. *Parameter learning* takes the form as known and fills in its numbers.
