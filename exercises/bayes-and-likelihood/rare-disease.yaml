title: A rare disease
source: Lecture 2, slides 25-26
given: {prevalence: 0.00001, sensitivity: 0.99, false_alarm: 0.01}
prompt: |
  One person in {{ (1 / prevalence) | round }} has a certain disease. A test for it is positive for
  {{ sensitivity | percent }} of the ill, and for {{ false_alarm | percent }} of the healthy.
  A person chosen at random takes the test.
questions:
  p_positive:
    prompt: What is the probability that the test is positive?
    kind: probability
    tolerance: {sigfigs: 4}  # To three digits it is the false alarm rate.
    reference: screening.p_positive
    mistakes:
      - reference: screening.p_ill_and_positive
        hint: Healthy people test positive too, and there are very many of them.
  p_ill:
    prompt: The test is positive. What is $P(\text{ill} \mid \text{positive})$?
    kind: probability
    points: 2
    reference: screening.p_ill
    mistakes:
      - reference: screening.the_sensitivity
        hint: That is $P(\text{positive} \mid \text{ill})$. The question asks for the reverse.
      - reference: screening.p_ill_and_positive
        hint: That is the chance of being ill *and* positive. You already know that the test is positive.
  likely_ill:
    prompt: After the positive test, is the person more likely ill than healthy?
    kind: choice
    reference: screening.likely_ill
  better_test:
    prompt: |
      Design a better test. Give a pair `(sensitivity, false_alarm)`, neither 0 nor 1, for which a
      positive means that the person is more likely ill than healthy. These are the probabilities of a
      positive for the ill and for the healthy.
    kind: custom
    asks_for: A pair of probabilities. Many pairs are right.
    reference: screening.check_better_test
    answer: [0.99, 0.000001]
solution: |
  A positive comes from someone ill or from someone healthy, so
  $$P(\text{positive}) = {{ sensitivity }} \times {{ prevalence }} + {{ false_alarm }} \times {{ 1 - prevalence }} = {{ p_positive }}.$$
  Only the first term belongs to the ill. Its share of the whole is {{ p_ill | sig }}. The disease is
  so rare that false alarms far outnumber true ones, and the person is almost surely healthy.
  A convincing test needs false alarms to be about as rare as the disease itself.
