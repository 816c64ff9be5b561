title: Propagation with dice
source: Lecture 3, section error propagation
given:
  matrix: [[1, 1], [1, -1], [2, 3]]
  faces: 6
prompt: |
  The rules that carry a mean and a covariance through $y = Mx$ do not need normal errors. To see that,
  let $x$ hold the results of two fair dice, each numbered 1 to {{ faces }}, and let $M$ have the rows
  {{ matrix }}. Each function rolls the pair `n` times with the NumPy generator `rng`, and works out $y$
  for each roll.
questions:
  mean:
    prompt: '`simulate_dice_mean(n, rng)` returns the sample mean of $y$, as {{ matrix | length }} numbers.'
    kind: simulation
    variable: simulate_dice_mean
    n: 200
    reference: propagation.dice_mean
    sampler: propagation.dice_draws
    mistakes:
      - &short_die
        given: {faces: 5}
        tag: five-faces
        hint: '`rng.integers(1, {{ faces }})` never gives a {{ faces }}, because its upper bound is left out.'
  cov:
    prompt: |
      `simulate_dice_cov(n, rng)` returns the sample covariance matrix of $y$, which is
      {{ matrix | length }} × {{ matrix | length }}.
    kind: simulation
    variable: simulate_dice_cov
    n: 500
    reference: propagation.dice_cov
    sampler: propagation.estimate_dice_cov
    mistakes:
      - *short_die
      - reference: propagation.cov_of_one_die_used_twice
        hint: Your two dice always show the same face. Roll each of them separately.
solution: |
  Draw `x = rng.integers(1, {{ faces + 1 }}, size=(2, n))` and form `y = M @ x`. Then take
  `y.mean(axis=1)` and `np.cov(y)`.

  One die has the mean {{ (faces + 1) / 2 }} and the variance {{ faces ** 2 - 1 }}/12. The dice are
  independent, so their covariance matrix $C$ is diagonal. The estimates settle at
  $M \bar x$, which is {{ mean | sig }}, and at $M\,C\,M^\mathsf{T}$, which has the rows
  {{ cov | sig }}.

  Both rules rest only on averaging being linear, so they hold for any distribution that has a mean
  and a covariance.
