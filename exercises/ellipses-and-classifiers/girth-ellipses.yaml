title: Two ellipses
source: Lecture 1, section E.2.4
prompt: |
  {{ girth_fits }} That sex's *ellipse* is

  $$(x - \mu)^\top \Sigma^{-1} (x - \mu) = 1.$$

  Its *semi-axes* are its longest and shortest radii. Its *tilt* is the angle from the shoulder axis to its long
  axis, anticlockwise, in degrees from −90 to 90.
questions:
  plot:
    prompt: |
      Draw both ellipses in one plot, with shoulder girth on the x axis and chest girth on the y axis. Label
      both axes, and add a legend.
    kind: figure
    variable: ellipse_plot
    points: 2
    reference: body_fits.ellipses
    quantities: [shoulder girth, chest girth]
    together: true
    x_label: true
    y_label: true
    legend: true
  men_major:
    prompt: How long is the men's longer semi-axis, in cm?
    kind: number
    reference: ellipses.semi_axis
    uses: {cov: men_girth_cov}
    given: {axis: 0}
    mistakes: &no_root
      - reference: ellipses.eigenvalue_for_semi_axis
        hint: An eigenvalue is a variance, in cm². A semi-axis is a length.
  men_minor:
    prompt: How long is the men's shorter semi-axis?
    kind: number
    reference: ellipses.semi_axis
    uses: {cov: men_girth_cov}
    given: {axis: 1}
    mistakes: *no_root
  men_tilt:
    prompt: What is the tilt of the men's ellipse?
    kind: number
    variable: men_girth_tilt
    reference: multinormal.tilt
    uses: {cov: men_girth_cov}
    mistakes: &tilt_mistakes
      - reference: ellipses.tilt_in_radians
        credit: 0.5
        hint: That is in radians. Give degrees.
      - reference: ellipses.tilt_of_regression_line
        hint: That is the angle of the regression line, which is flatter than the ellipse's long axis.
  women_major:
    prompt: How long is the women's longer semi-axis?
    kind: number
    reference: ellipses.semi_axis
    uses: {cov: women_girth_cov}
    given: {axis: 0}
    mistakes: *no_root
  women_minor:
    prompt: How long is the women's shorter semi-axis?
    kind: number
    reference: ellipses.semi_axis
    uses: {cov: women_girth_cov}
    given: {axis: 1}
    mistakes: *no_root
  women_tilt:
    prompt: What is the tilt of the women's ellipse?
    kind: number
    variable: women_girth_tilt
    reference: multinormal.tilt
    uses: {cov: women_girth_cov}
    mistakes: *tilt_mistakes
solution: |
  The axes point along the eigenvectors $e_1$ and $e_2$ of $\Sigma$. Each eigenvalue is the variance in its
  direction, so the semi-axes $a$ and $b$ are their square roots. To draw the ellipse, let $t$ go round a
  circle in $\mu + a\,e_1 \cos t + b\,e_2 \sin t$.

  | | longer, cm | shorter, cm | tilt, degrees |
  |---|---|---|---|
  | men | {{ men_major | sig }} | {{ men_minor | sig }} | {{ men_tilt | sig }} |
  | women | {{ women_major | sig }} | {{ women_minor | sig }} | {{ women_tilt | sig }} |

  The ellipses are thin because the girths are closely correlated, and lie near the diagonal because the
  two vary about equally. The sexes differ mainly in where their ellipse lies, not in its shape.

  ```python
  import pandas as pd

  body = pd.read_csv("body_measurements.csv")
  sexes = {"men": body[body.sex == 1], "women": body[body.sex == 0]}
  columns = {{ columns }}
  t = np.linspace(0, 2 * np.pi, 200)
  ellipse_plot, ax = plt.subplots()
  for sex, people in sexes.items():
      variances, directions = np.linalg.eigh(people[columns].cov())
      offsets = directions * np.sqrt(variances) @ [np.cos(t), np.sin(t)]
      ax.plot(*(people[columns].mean().to_numpy() + offsets.T).T, label=sex)
  ax.set(xlabel="shoulder girth (cm)", ylabel="chest girth (cm)", aspect="equal")
  ax.legend()
  ```

  {{ ellipse_plot.picture }}
