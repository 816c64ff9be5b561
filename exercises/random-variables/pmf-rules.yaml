title: The rules of a mass function
source: Lecture 5, slide 11
given:
  pmf: &first [0.2, 0.5, 0.3]
  negative: &second [0.5, 0.6, -0.1]
  short: &third [0.2, 0.5, 0.2]
  i: 0
  j: 1
prompt: |
  A random variable $X$ takes the values $0, 1, 2, \dots$ up to some largest one. Its *probability mass
  function* (pmf) is written as a list, whose entry `k` is $P(X = k)$.
questions:
  valid:
    prompt: |
      Write `is_pmf(numbers)`, which returns `True` if a non-empty list of numbers could be a pmf, and
      `False` if not. Allow for rounding errors of up to $10^{-9}$ in any sum. Try it on {{ pmf }},
      {{ negative }} and {{ short }}.
    kind: function
    variable: is_pmf
    all_or_nothing: true
    reference: distribution_functions.is_pmf
    examples: [{numbers: *first}, {numbers: *second}, {numbers: *third}]
    hidden:
      - {numbers: [1]}
      - {numbers: [0.5, 0, 0.5]}
      - {numbers: [0.7, 0.2, 0.1]}
      - {numbers: [0.6, 0.6]}
      - {numbers: [0.3333333333, 0.3333333333, 0.3333333333]}
      - {numbers: [0.333, 0.333, 0.333]}
    generate: {count: 8, reference: distribution_functions.draw_candidate}
    mistakes:
      - reference: distribution_functions.signs_unchecked
        hint: The right total is not enough. Each entry must itself be a probability.
  p_both_values:
    prompt: |
      Write `p_both_values(pmf, i, j)`, which returns $P(X = i \text{ and } X = j)$ for a single
      observation of $X$. The list `pmf` is valid, and `i` and `j` are positions in it, perhaps the same
      one. Try it on {{ pmf }}, {{ i }} and {{ j }}.
    kind: function
    all_or_nothing: true
    reference: distribution_functions.p_both_values
    examples: [{}]
    hidden: &same [{i: 1, j: 1}, {pmf: [1], i: 0, j: 0}]
    generate: &pairs
      count: 8
      inputs: {pmf: {shares: 4}, i: {integer: [0, 3]}, j: {integer: [0, 3]}}
    mistakes:
      - reference: distribution_functions.values_multiplied
        hint: Multiplying is for independent events. Once $X$ is known to be $i$, what else can it be?
  p_either_value:
    prompt: |
      Write `p_either_value(pmf, i, j)`, which returns $P(X = i \text{ or } X = j)$ for the same
      arguments.
    kind: function
    reference: distribution_functions.p_either_value
    examples: [{}]
    hidden: *same
    generate: *pairs
    mistakes:
      - reference: distribution_functions.values_added
        hint: That is right for two different values. If they are the same, one event is counted twice.
      - reference: distribution_functions.either_if_independent
        hint: You take off an overlap as if the events were independent. Can both happen at once?
solution: |
  A pmf has no negative entry, and its entries add up to 1. The list {{ pmf }} passes, {{ negative }} has a
  negative entry, and {{ short }} adds up to only {{ short | sum }}.

  $X$ takes one value at a time, so two different values exclude each other. Both together have
  probability {{ p_both_values[0] }}, and for either of them the probabilities simply add:
  ${{ pmf[i] }} + {{ pmf[j] }} = {{ p_either_value[0] }}$. If $i = j$ there is only one event, and both
  functions return `pmf[i]`.
