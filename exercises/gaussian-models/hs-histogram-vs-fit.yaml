title: How good is the fit?
source: Lecture 1, section E.2.1
prompt: |
  {{ the_fit }}
  Compare its density with the *histogram* of the same data, scaled so that the volume under it is 1.
  {{ the_bins }}

  The fit's contours are ellipses. Their *tilt* is the angle from the height axis to their long axis,
  anticlockwise, in degrees from −90 to 90, when both axes are drawn to the same scale.
questions:
  plot:
    prompt: |
      In one panel for each sex, draw the histogram as a heat map and the fit as contours on top of it, with
      height on the x axis and width on the y axis.
    kind: figure
    variable: fit_plot
    points: 2
    reference: body_fits.histograms_on_surfaces
    panels: [[men's histogram, men's fit], [women's histogram, women's fit]]
    quantities: [height, shoulder width]
  men_max_gap:
    prompt: |
      Compare each bin of the men's histogram with their fit at the centre of that bin. What is the
      largest absolute difference, per cm²?
    kind: number
    reference: body_fits.max_gap
    given: {sex: men}
  women_max_gap:
    prompt: What is the largest such difference for the women?
    kind: number
    reference: body_fits.max_gap
    given: {sex: women}
  men_tilt:
    prompt: What is the tilt of the men's ellipse?
    kind: number
    variable: men_hs_tilt
    reference: multinormal.tilt
    uses: {cov: men_hs_cov}
    mistakes: &tilt_mistakes
      - reference: ellipses.tilt_in_radians
        credit: 0.5
        hint: That is in radians. Give degrees.
      - reference: ellipses.tilt_of_regression_line
        hint: That is the angle of the regression line, which is flatter than the ellipse's long axis.
  women_tilt:
    prompt: What is the tilt of the women's ellipse?
    kind: number
    variable: women_hs_tilt
    reference: multinormal.tilt
    uses: {cov: women_hs_cov}
    mistakes: *tilt_mistakes
solution: |
  Both pictures are densities, so they can be subtracted directly. The largest gaps are
  {{ men_max_gap | sig }} for the men and {{ women_max_gap | sig }} for the women. Some gap is to be expected
  even of a true model, since a bin holds few people, and averages the density over its whole area.

  The long axis follows the eigenvector of $\Sigma$ with the larger eigenvalue. Its angle satisfies

  $$\tan 2\theta = \frac{2\,\Sigma_{12} }{\Sigma_{11} - \Sigma_{22} },$$

  which gives {{ men_tilt | sig(3) }}° for the men and {{ women_tilt | sig(3) }}° for the women. The tilts are
  positive because the covariance is, and small because height varies far more than width.

  ```python
  import pandas as pd
  from scipy import stats

  body = pd.read_csv("body_measurements.csv")
  sexes = {"men": body[body.sex == 1], "women": body[body.sex == 0]}
  columns = {{ columns }}
  edges = {{ edges }}
  x, y = np.meshgrid(np.linspace(145, 200, 100), np.linspace(32, 50, 100))
  fit_plot, panels = plt.subplots(1, 2, figsize=(10, 4))
  for ax, (sex, people) in zip(panels, sexes.items()):
      fit = stats.multivariate_normal(people[columns].mean(), people[columns].cov())
      ax.hist2d(people.height, people.shoulder_width, bins=edges, density=True)
      ax.contour(x, y, fit.pdf(np.dstack([x, y])), colors="white")
      ax.set(title=sex, xlabel="height (cm)", ylabel="shoulder width (cm)")
  ```

  {{ fit_plot.picture }}
