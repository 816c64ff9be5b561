title: The parts of Bayes' rule
source: Lecture 4, section Bayes' theorem
given: {likelihood: 0.8, evidence: 0.29}
prompt: |
  For a hypothesis $H$ and an observation $E$, Bayes' rule says

  $$P(H \mid E) = \frac{P(E \mid H)\,P(H)}{P(E)}.$$

  Each of its four probabilities has a customary name.
questions:
  p_h:
    prompt: What is $P(H)$ called?
    kind: choice
    variable: name_of_p_h
    options: &names [evidence, likelihood, posterior, prior]
    answer: prior
  p_e_given_h:
    prompt: What is $P(E \mid H)$ called?
    kind: choice
    variable: name_of_p_e_given_h
    options: *names
    answer: likelihood
    mistakes:
      - answer: posterior
        tag: reversed
        hint: Look at which side of the bar $H$ is on. This is a probability of the observation.
  p_e:
    prompt: What is $P(E)$ called?
    kind: choice
    variable: name_of_p_e
    options: *names
    answer: evidence
  p_h_given_e:
    prompt: What is $P(H \mid E)$ called?
    kind: choice
    variable: name_of_p_h_given_e
    options: *names
    answer: posterior
    mistakes:
      - answer: likelihood
        tag: reversed
        hint: In everyday speech it might be. In statistics that word is for a probability of the data.
  support:
    prompt: |
      The *support* that $E$ gives to $H$ is the factor by which observing $E$ multiplies the probability
      of $H$. What is it if $P(E \mid H) = {{ likelihood }}$ and $P(E) = {{ evidence }}$?
    kind: number
    variable: support_factor
    reference: updating.support
solution: |
  The *prior* $P(H)$ is your belief before the observation, and the *posterior* $P(H \mid E)$ your belief
  after it. The *likelihood* $P(E \mid H)$ says how well the hypothesis predicts what was seen, and the
  *evidence* $P(E)$ how probable that was under all hypotheses together.

  The rule multiplies the prior by $P(E \mid H)/P(E) = {{ likelihood }}/{{ evidence }} = {{ support | sig }}$.
  A factor above 1 speaks for the hypothesis, and one below 1 against it.
