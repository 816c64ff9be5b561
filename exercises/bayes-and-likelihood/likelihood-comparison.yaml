title: Which coin was it?
source: Lecture 2, slides 38-39
given: {heads: 7, tails: 3, candidates: [0.3, 0.5, 0.7]}
prompt: |
  A coin gave one particular sequence of {{ heads }} heads and {{ tails }} tails. Its chance of heads is
  one of {{ candidates }}. The *likelihood* of a candidate is the probability that it gives to that
  very sequence.
questions:
  likelihoods:
    prompt: List the likelihoods of the candidates, in the order given.
    kind: array
    variable: coin_likelihoods
    reference: likelihood.sequence_likelihoods
    mistakes:
      - reference: likelihood.count_likelihoods
        credit: 0.5
        hint: That is the chance of {{ heads }} heads in any order. The question is about one sequence.
  best:
    prompt: Which candidate has the highest likelihood? Give its chance of heads.
    kind: probability
    variable: best_candidate
    reference: likelihood.best_candidate
  plot:
    prompt: Plot the likelihood against the chance of heads, from 0 to 1. Label both axes.
    kind: figure
    variable: likelihood_plot
    reference: likelihood.sequence_curve
    x_range: [0, 1]
    quantities: [chance of heads, likelihood]
    x_label: true
    y_label: true
solution: |
  Tosses are independent, so a candidate $p$ gives the sequence the probability
  $p^{ {{ heads }} } (1-p)^{ {{ tails }} }$. That makes {{ likelihoods | sig }}. The largest belongs to
  {{ best }}, which is the share of heads that was seen.

  ```python
  p = np.linspace(0, 1, 200)
  likelihood_plot, ax = plt.subplots()
  ax.plot(p, p**{{ heads }} * (1 - p) ** {{ tails }})
  ax.set(xlabel="chance of heads", ylabel="likelihood")
  ```

  {{ likelihood_plot.picture }}
