title: More tosses, less doubt
source: Lecture 1, section 5.3.3
given: {runs: [10, 100, 1000], margin: 0.05}
prompt: |
  Three experiments toss a coin {{ runs[0] }}, {{ runs[1] }} and {{ runs[2] }} times, and in each exactly half of the
  tosses are heads. Treat them separately. Each starts from a prior for the chance of heads $\theta$ that is
  uniform from 0 to 1.
questions:
  plot:
    prompt: |
      Plot the three posterior densities on the same axes, each with area 1, for $\theta$ from 0 to 1. Label
      both axes, and add a legend.
    kind: figure
    variable: posteriors_plot
    points: 2
    reference: coin_bias.even_curves
    within: 0.015
    quantities: [theta, posterior density]
    together: true
    x_label: true
    y_label: true
    legend: true
  sds:
    prompt: List the three posterior standard deviations of $\theta$, in the order above.
    kind: array
    variable: posterior_sds
    reference: coin_bias.even_sds
    mistakes:
      - reference: coin_bias.sds_of_the_share
        hint: That is the spread of a fair coin's share of heads. It nears the posterior's only for many tosses.
  p_within_005:
    prompt: List the three posterior probabilities that ${{ 0.5 - margin }} < \theta < {{ 0.5 + margin }}$.
    kind: array
    reference: coin_bias.even_p_nearly_fair
  ratio_048_051:
    prompt: &ratio |
      After {{ tosses }} tosses, what is the posterior density at {{ theta }} divided by that at {{ other }}? Give four
      decimal places.
    kind: number
    given: {tosses: 100, theta: 0.48, other: 0.51}
    tolerance: &four_places {abs: 0.0001}
    reference: coin_bias.even_ratio
  ratio_0501_05:
    prompt: *ratio
    kind: number
    given: {tosses: 1000, theta: 0.501, other: 0.5}
    tolerance: *four_places
    reference: coin_bias.even_ratio
solution: |
  After $M$ tosses the posterior is proportional to $[\theta (1 - \theta)]^{M/2}$, a beta density with both
  parameters $M/2 + 1$. Its standard deviation is $1 / (2\sqrt{M + 3})$, which makes {{ sds | sig }}: a hundred
  times the tosses buy about ten times the precision. The areas within {{ margin }} of 0.5 are
  {{ p_within_005 | sig }}.

  The two ratios are {{ ratio_048_051 | sig }} and {{ ratio_0501_05 | sig }}. Both are close to 1, so neither pair
  of values can be told apart. Tossing narrows the range of plausible values, but never shows that a coin is
  exactly fair.

  ```python
  from scipy import stats

  theta = np.linspace(0, 1, 1001)
  posteriors_plot, ax = plt.subplots()
  for tosses in {{ runs }}:
      ax.plot(theta, stats.beta.pdf(theta, tosses / 2 + 1, tosses / 2 + 1), label=f"{tosses} tosses")
  ax.set(xlabel="chance of heads", ylabel="posterior density")
  ax.legend()
  ```

  {{ posteriors_plot.picture }}
