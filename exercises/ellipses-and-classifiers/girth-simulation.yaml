title: Inventing girths
source: Lecture 1, section E.2.4
given: {columns: [shoulder_girth, chest_girth], points: 10000}
prompt: |
  For each sex in `body_measurements.csv` (`sex` is 1 for men, 0 for women), the *fit* is the normal
  distribution of `shoulder_girth` and `chest_girth`, in that order, with that sex's sample mean and covariance
  matrix. Draw from the fits with the NumPy generator `rng`. Sample covariances divide by $n - 1$.
questions:
  men_mean:
    prompt: Write `simulate_men_mean(n, rng)`, which draws `n` points from the men's fit and returns their mean vector.
    kind: simulation
    variable: simulate_men_mean
    n: 200
    reference: body.mean
    sampler: body_fits.draws
    given: {sex: men}
  women_mean:
    prompt: Write `simulate_women_mean(n, rng)`, which does the same for the women.
    kind: simulation
    variable: simulate_women_mean
    n: 200
    reference: body.mean
    sampler: body_fits.draws
    given: {sex: women}
  men_cov:
    prompt: Write `simulate_men_cov(n, rng)`, which draws `n` points from the men's fit and returns their sample covariance matrix.
    kind: simulation
    variable: simulate_men_cov
    n: 200
    reference: body.covariance
    sampler: body_fits.covariance_of_draws
    given: {sex: men}
    mistakes: &wrong_spread
      - reference: body_fits.variances_only
        hint: Your two coordinates are drawn independently, so the covariance between them is lost.
      - reference: body_fits.scaled_by_the_covariance
        hint: You multiplied standard normal draws by the covariance matrix. They need a square root of it.
  women_cov:
    prompt: Write `simulate_women_cov(n, rng)`, which does the same for the women.
    kind: simulation
    variable: simulate_women_cov
    n: 200
    reference: body.covariance
    sampler: body_fits.covariance_of_draws
    given: {sex: women}
    mistakes: *wrong_spread
  plot:
    prompt: |
      Draw {{ points }} points from each fit. Overlay their two-dimensional histograms, as translucent heat maps
      or as bars in three dimensions, with shoulder girth on the x axis and chest girth on the y axis.
    kind: figure
    variable: girth_draws_plot
    points: 2
    reference: body_fits.histograms_of_draws
solution: |
  Use `rng.multivariate_normal(mean, cov, size=n)`. Or build the ellipse yourself: draw independent normals
  whose standard deviations are its semi-axes, turn them through its tilt, and add the mean.

  The men's draws settle at the mean {{ men_mean | sig }} and the covariance {{ men_cov | sig(3) }}, and the
  women's at {{ women_mean | sig }} and {{ women_cov | sig(3) }}. The histograms are two diagonal ridges, end to
  end. Drawing each girth separately would give round hills instead, full of people with broad shoulders and
  narrow chests who do not exist.
