title: Entropy of one variable
source: Lecture 5, slide 48
given:
  pmf: [0.5, 0.25, 0.125, 0.125]
  count: 4
prompt: |
  The entropy of a random variable measures how unsure you are of its value. If its values have the
  probabilities $p_i$, it is $H = -\sum_i p_i \log p_i$, where $0 \log 0$ counts as 0. Give every
  entropy in bits.
questions:
  skewed:
    prompt: |
      Write `entropy_bits(pmf)`, which returns the entropy of a list of probabilities that add up to 1.
      Some may be 0. Try it on {{ pmf }}.
    kind: function
    variable: entropy_bits
    points: 2
    reference: information.entropy
    examples: [{}]
    hidden: [{pmf: [1, 0, 0, 0]}, {pmf: [0.5, 0, 0.5]}, {pmf: [0.25, 0.25, 0.25, 0.25]}]
    generate: {count: 8, reference: information.draw_pmf}
    mistakes:
      - reference: information.entropy_in_nats
        hint: Natural logarithms give nats. For bits, a fair coin must come out as exactly 1.
  uniform:
    prompt: |
      Write `uniform_entropy(count)`, which returns the entropy of a variable with `count` equally
      likely values, for a whole number from 1 up. Try it on {{ count }}.
    kind: function
    variable: uniform_entropy
    reference: information.uniform_entropy
    examples: [{}]
    hidden: [{count: 1}]
    generate: {count: 6, inputs: {count: {integer: [2, 100]}}}
  certain:
    prompt: What is the entropy of the probabilities {{ pmf }}?
    kind: number
    guessable: true
    variable: lopsided_entropy
    given: {pmf: [1, 0, 0, 0]}
    reference: information.entropy
solution: |
  A value of probability $p$ carries a surprise of $-\log_2 p$ bits, and the entropy is the average
  surprise. For {{ pmf }} it is {{ skewed[0] | sig }} bits. In code, skip the zeros, whose logarithm
  does not exist.

  With $n$ equally likely values every surprise is $\log_2 n$, which makes {{ uniform[0] | sig }} bits for
  {{ count }} values. No pmf on as many values has more. At the other extreme, a certain value is no
  surprise and the others never come, so the entropy is {{ certain }}.
