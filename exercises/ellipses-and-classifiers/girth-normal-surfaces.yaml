title: Densities of the girths
source: Lecture 1, section E.2.4
given:
  at: [108, 93]
prompt: |
  {{ girth_fits }} Then program the density

  $$f(x) = \frac{1}{2\pi\sqrt{\det\Sigma} } \exp\left(-\tfrac12 (x - \mu)^\top \Sigma^{-1} (x - \mu)\right).$$
questions:
  plot:
    prompt: |
      Draw both densities in one plot, as surfaces or contours, over a range that shows the two peaks. Put
      shoulder girth on the x axis and chest girth on the y axis. Label both axes.
    kind: figure
    variable: girth_surface_plot
    points: 2
    reference: body_fits.surfaces
    quantities: [shoulder girth, chest girth]
    together: true
    x_label: true
    y_label: true
  men_peak:
    prompt: What is the greatest value of the men's density, per cm²?
    kind: number
    variable: men_girth_peak
    reference: bell_curve.joint_density
    uses: {x: men_girth_mean, mean: men_girth_mean, cov: men_girth_cov}
    mistakes: &peak_mistakes
      - &independent
        reference: bell_curve.covariances_ignored
        hint: You multiplied two separate normal densities, which leaves out the covariance.
      - reference: bell_curve.determinant_without_root
        hint: The determinant belongs under a square root, as the variance does in one dimension.
  women_peak:
    prompt: What is the greatest value of the women's density?
    kind: number
    variable: women_girth_peak
    reference: bell_curve.joint_density
    uses: {x: women_girth_mean, mean: women_girth_mean, cov: women_girth_cov}
    mistakes: *peak_mistakes
  men_density_at_108_93:
    prompt: What is the men's density at a shoulder girth of {{ at[0] }} cm and a chest girth of {{ at[1] }} cm?
    kind: number
    reference: bell_curve.joint_density
    uses: {x: at, mean: men_girth_mean, cov: men_girth_cov}
    mistakes: [*independent]
  women_density_at_108_93:
    prompt: What is the women's density at the same point?
    kind: number
    reference: bell_curve.joint_density
    uses: {x: at, mean: women_girth_mean, cov: women_girth_cov}
    mistakes: [*independent]
solution: |
  The exponent is never positive, and is zero at the mean. So the peak is $1 / (2\pi\sqrt{\det\Sigma})$:
  {{ men_peak | sig }} for the men and {{ women_peak | sig }} for the women. A strong correlation makes the
  determinant small, and squeezes the same volume into a high, narrow ridge.

  The point {{ at }} lies between the two peaks. There the men's density is {{ men_density_at_108_93 | sig }}
  and the women's is {{ women_density_at_108_93 | sig }}, so these girths say little about a person's sex.

  ```python
  import pandas as pd
  from scipy import stats

  body = pd.read_csv("body_measurements.csv")
  sexes = {"men": body[body.sex == 1], "women": body[body.sex == 0]}
  columns = {{ columns }}
  x, y = np.meshgrid(np.linspace(80, 140, 100), np.linspace(65, 125, 100))
  girth_surface_plot, ax = plt.subplots()
  for people, colour in zip(sexes.values(), ["C0", "C1"]):
      fit = stats.multivariate_normal(people[columns].mean(), people[columns].cov())
      ax.contour(x, y, fit.pdf(np.dstack([x, y])), colors=colour)
  ax.set(xlabel="shoulder girth (cm)", ylabel="chest girth (cm)")
  ```

  {{ girth_surface_plot.picture }}
