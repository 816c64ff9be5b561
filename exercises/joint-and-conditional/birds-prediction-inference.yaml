title: Prediction and inference
source: Lecture 3, section Bayes' theorem
prompt: |
  {{ island_story }} Think of a bird's colour as the data, and of its species as the
  parameter of a model.
questions:
  p_tan_given_pigeon:
    prompt: What is the probability that a pigeon is tan?
    kind: probability
    reference: birds.p_tan_given_pigeon
    mistakes:
      - reference: birds.p_pigeon_given_tan
        hint: That is $P(\text{pigeon} \mid \text{tan})$. Here you know that the bird is a pigeon.
      - &joint
        reference: birds.p_tan_and_pigeon
        hint: That is the share of tan pigeons among all birds. Keep to the birds that fit what you know.
  p_pigeon_given_tan:
    prompt: What is the probability that a tan bird is a pigeon?
    kind: probability
    guessable: true
    reference: birds.p_pigeon_given_tan
    mistakes:
      - reference: birds.p_tan_given_pigeon
        hint: That is $P(\text{tan} \mid \text{pigeon})$. Here you know that the bird is tan.
      - *joint
  inference:
    prompt: One of these conditional distributions is a prediction, and the other an inference. Which is the inference?
    kind: choice
    variable: inference_direction
    options: [colour-given-species, species-given-colour]
    answer: species-given-colour
    mistakes:
      - answer: colour-given-species
        hint: That takes the parameter as known and says which data to expect. What does an observer know?
solution: |
  Prediction goes from the parameter to the data: a pigeon is tan with probability
  {{ p_tan_given_pigeon }}. Inference goes back from the data to the parameter. Only pigeons are ever
  tan, so a tan bird is a pigeon with probability {{ p_pigeon_given_tan }}. An observation can thus
  settle the parameter even though the parameter did not settle the observation.
