title: The coroner's test
source: Lecture 3, section Bayesian inference
prompt: |
  Pancreatic cancer is the cause of {{ prevalence | percent }} of deaths. A coroner has a test that comes
  out positive for {{ sensitivity | percent }} of the people who died of it, and for
  {{ false_alarm | percent }} of those who died of something else. She applies it to a death chosen at
  random.
questions:
  p_positive:
    prompt: What is the probability that the result is positive?
    kind: probability
    reference: screening.p_positive
    mistakes:
      - reference: screening.p_ill_and_positive
        hint: Deaths from other causes give positives too, and they are far more common.
      - &table
        given: {false_alarm: 0.01}
        tag: lecture-table
        hint: |
          That follows from a false-positive rate of 0.01.
          The rate here is {{ false_alarm }}.
  p_cancer:
    prompt: It is positive. What is the probability that this cancer was the cause of death?
    kind: probability
    variable: p_cancer_given_positive
    points: 2
    reference: screening.p_ill
    mistakes:
      - reference: screening.the_sensitivity
        hint: That is $P(\text{positive} \mid \text{cancer})$. The question asks for the reverse.
      - reference: screening.p_ill_and_positive
        hint: That is the chance of cancer *and* a positive. You already know that the result is positive.
      - *table
solution: |
  A positive is either true or false, so

  $$P(\text{positive}) = {{ sensitivity }} \times {{ prevalence }} + {{ false_alarm }} \times {{ 1 - prevalence }} = {{ p_positive }}.$$

  The first term belongs to the cancer, and its share of the sum is {{ p_cancer | sig }}. The test seldom
  errs, but other causes of death are so much commoner that they still supply
  {{ (1 - p_cancer) | percent(2) }} of the positives.
