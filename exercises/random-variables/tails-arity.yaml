title: How many values?
source: Lecture 5, slide 10
given: {flips: 100}
questions:
  arity:
    prompt: |
      The *arity* of a discrete random variable is the number of different values that it can take. Let
      $X$ be the number of tails in {{ flips }} flips of a coin. What is the arity of $X$?
    kind: integer
    variable: tails_arity
    reference: sample_spaces.tails_arity
    mistakes:
      - reference: sample_spaces.zero_forgotten
        hint: What is the smallest number of tails that you could get?
      - reference: sample_spaces.sequence_count
        hint: That counts the sequences of flips. Many of them give $X$ the same value.
solution: |
  $X$ can be any whole number from 0 to {{ flips }}, and with the 0 that makes {{ arity }} values. The
  experiment has far more outcomes, $2^{ {{ flips }} }$, but $X$ gives the same value to all sequences with
  equally many tails.
