title: Two bell-shaped hills
source: Lecture 1, section E.2.1
given:
  heights: [145, 200]
  widths: [32, 50]
  at: [170, 39]
prompt: |
  {{ the_fit }}
questions:
  plot:
    prompt: |
      Draw both fits' densities in one plot, as surfaces or contours. You may add a panel for each alone. Put
      heights from {{ heights[0] }} to {{ heights[1] }} cm on the x axis and widths from {{ widths[0] }} to
      {{ widths[1] }} cm on the y axis. Label both axes.
    kind: figure
    variable: surface_plot
    points: 2
    reference: body_fits.surfaces
    quantities: [height, shoulder width]
    together: true
    x_label: true
    y_label: true
  men_peak:
    prompt: What is the greatest value of the men's density, per cm²?
    kind: number
    variable: men_hs_peak
    reference: bell_curve.joint_density
    uses: {x: men_hs_mean, mean: men_hs_mean, cov: men_hs_cov}
    mistakes: &peak_mistakes
      - &independent
        reference: bell_curve.covariances_ignored
        hint: You multiplied two separate normal densities, which leaves out the covariance.
      - reference: bell_curve.determinant_without_root
        hint: The determinant belongs under a square root, as the variance does in one dimension.
  women_peak:
    prompt: What is the greatest value of the women's density?
    kind: number
    variable: women_hs_peak
    reference: bell_curve.joint_density
    uses: {x: women_hs_mean, mean: women_hs_mean, cov: women_hs_cov}
    mistakes: *peak_mistakes
  men_density_at_170_39:
    prompt: What is the men's density at a height of {{ at[0] }} cm and a width of {{ at[1] }} cm?
    kind: number
    reference: bell_curve.joint_density
    uses: {x: at, mean: men_hs_mean, cov: men_hs_cov}
    mistakes: [*independent]
  women_density_at_170_39:
    prompt: What is the women's density at the same point?
    kind: number
    reference: bell_curve.joint_density
    uses: {x: at, mean: women_hs_mean, cov: women_hs_cov}
    mistakes: [*independent]
solution: |
  Evaluate, on a grid of points $x$,

  $$f(x) = \frac{1}{2\pi\sqrt{\det\Sigma}} \exp\left(-\tfrac12 (x - \mu)^\top \Sigma^{-1} (x - \mu)\right).$$

  The exponent is zero at the mean, so the peak is the factor in front: {{ men_peak | sig }} for the men
  and {{ women_peak | sig }} for the women. Both hills have volume 1, so the women's, being narrower, is
  higher. At {{ at }} the men's density is {{ men_density_at_170_39 | sig }} and the women's is
  {{ women_density_at_170_39 | sig }}. The point lies where the hills overlap, and such a person could well
  be of either sex.

  ```python
  import pandas as pd
  from scipy import stats

  body = pd.read_csv("body_measurements.csv")
  sexes = {"men": body[body.sex == 1], "women": body[body.sex == 0]}
  columns = {{ columns }}
  x, y = np.meshgrid(np.linspace({{ heights[0] }}, {{ heights[1] }}, 100), np.linspace({{ widths[0] }}, {{ widths[1] }}, 100))
  surface_plot, ax = plt.subplots()
  for people, colour in zip(sexes.values(), ["C0", "C1"]):
      fit = stats.multivariate_normal(people[columns].mean(), people[columns].cov())
      ax.contour(x, y, fit.pdf(np.dstack([x, y])), colors=colour)
  ax.set(xlabel="height (cm)", ylabel="shoulder width (cm)")
  ```

  {{ surface_plot.picture }}
