title: Drawing a bell curve
source: Lecture 4, section Bernoulli trials
given: {mean: 5, sd: 1, points: [3, 4, 5, 6, 7]}
prompt: |
  A measurement is normally distributed, with mean {{ mean }} and standard deviation {{ sd }}.
questions:
  plot:
    prompt: |
      Plot its probability density as a smooth curve from {{ mean - 4 * sd }} to {{ mean + 4 * sd }}.
      Label both axes.
    kind: figure
    variable: bell_plot
    reference: bell_curve.plot
    x_range: [1, 9]
    quantities: [measurement, density]
    x_label: true
    y_label: true
  densities:
    prompt: List the density at each of the points {{ points }}, in that order.
    kind: array
    variable: bell_heights
    reference: bell_curve.densities
    mistakes:
      - reference: bell_curve.peak_scaled_to_one
        hint: The shape is right, but the factor in front is missing. The area must be 1, not the peak.
      - reference: bell_curve.areas_below
        hint: These are the areas to the left of each point. The density is the curve's height.
solution: |
  With $\mu = {{ mean }}$ and $\sigma = {{ sd }}$, evaluate

  $$f(x) = \frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{(x - \mu)^2}{2\sigma^2}\right)$$

  on a fine grid and join the points. At {{ points }} the heights are {{ densities | sig }}. The curve is
  symmetric about its peak at $\mu$, because $x$ enters only through $(x - \mu)^2$.

  ```python
  from scipy import stats

  x = np.linspace({{ mean - 4 * sd }}, {{ mean + 4 * sd }}, 200)
  bell_plot, ax = plt.subplots()
  ax.plot(x, stats.norm.pdf(x, {{ mean }}, {{ sd }}))
  ax.set(xlabel="measurement", ylabel="density")
  ```

  {{ bell_plot.picture }}
