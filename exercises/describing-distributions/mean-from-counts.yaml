title: A mean from counts
source: Lecture 3, section the mean
given:
  values: [1, 2, 3]
  counts: [20, 80, 40]
prompt: |
  The table says how often each value of $x$ was observed.

  {{ [counts] | table(["times observed"], values, "value") }}
questions:
  pmf:
    prompt: Turn the counts into probabilities. List them in the order of the table.
    kind: array
    variable: observed_pmf
    reference: summaries.shares
  mean:
    prompt: What is the mean of $x$?
    kind: number
    variable: observed_mean
    reference: moments.mean
    mistakes:
      - reference: summaries.average_value
        hint: That gives each value the same weight, though some were seen more often than others.
      - reference: summaries.average_count
        hint: That is the average of the counts. They are the weights, and the values are what to average.
      - reference: summaries.sum_of_observations
        hint: That is the sum of all the observations. How many were there?
solution: |
  Divide each count by their sum, {{ counts | sum }}, to get {{ pmf }}. Averaging all the observations
  is the same as weighting each value by its probability:

  $$\sum_x x\,P(x) = \frac{ {{ values[0] }} \times {{ counts[0] }} + {{ values[1] }} \times {{ counts[1] }} + {{ values[2] }} \times {{ counts[2] }} }{ {{ counts | sum }} } = {{ mean | sig }}.$$
