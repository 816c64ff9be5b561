title: A family of girls
source: Lecture 4, section Bayesian versus frequentist
given: {births: 5, known: 4, p_girl: 1/2}
prompt: |
  A couple will have {{ births }} children, one after another. Each is a girl with probability
  {{ p_girl }}, independently of the others.
questions:
  p_all:
    prompt: What is the probability that all of them will be girls?
    kind: probability
    variable: p_all_girls
    reference: combining.p_all_girls
    mistakes:
      - reference: combining.counts_equally_likely
        hint: The possible numbers of girls are not equally likely. Count sequences of births.
  p_given_first_four:
    prompt: Years later, the first {{ known }} have been born, all girls. What is that probability now?
    kind: probability
    guessable: true
    variable: p_all_girls_later
    reference: combining.p_all_girls_given_first
    mistakes:
      - reference: combining.p_all_girls
        tag: not-updated
        hint: That was the chance before any child was born. Which births are still uncertain?
      - reference: combining.p_all_girls_given_any
        hint: |
          That is the answer given *at least* {{ known }} girls, anywhere in the order. You know more:
          they are the first {{ known }}.
solution: |
  Independent chances multiply, so all are girls with probability
  $({{ p_girl }})^{ {{ births }} } = {{ p_all }}$, about {{ p_all | percent(2) }}. Once the first {{ known }}
  are known, only the rest is uncertain, and the probability is {{ p_given_first_four }}. A run of girls
  does not make a boy "due".

  The product rule for dependent events would work here too, but independence makes
  each conditional probability equal to the plain one, so the simple product is enough.
