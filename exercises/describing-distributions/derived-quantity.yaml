title: A velocity from a noisy clock
source: Lecture 3, section functions of a random variable
given: {distance: 100, shortest: 19, longest: 21}
prompt: |
  A seismic wave travels exactly {{ distance }} km. The measured travel time is noisy: it is uniformly
  distributed over the interval from {{ shortest }} s to {{ longest }} s. So the velocity that is worked
  out from it, distance over time, is random too. Each function simulates `n` measurements with the
  NumPy generator `rng`, and returns one number, in km/s.
questions:
  mean:
    prompt: '`simulate_velocity_mean(n, rng)` returns the mean of the `n` velocities.'
    kind: simulation
    variable: simulate_velocity_mean
    n: 3000
    reference: velocity.mean
    sampler: velocity.draws
    mistakes:
      - reference: velocity.at_mean_time
        hint: That is the velocity at the mean time. Turn each time into a velocity before you average.
  sd:
    prompt: '`simulate_velocity_sd(n, rng)` returns their standard deviation.'
    kind: simulation
    variable: simulate_velocity_sd
    n: 1000
    reference: velocity.sd
    sampler: velocity.estimate_sd
    mistakes:
      - reference: velocity.sd_of_time
        hint: That is the spread of the times, in seconds. Turn them into velocities first.
      - reference: velocity.variance
        hint: That is the variance. Take its root.
      - reference: velocity.mean
        hint: That is the average velocity. Return the standard deviation, as one number.
solution: |
  Put each draw through the formula, `v = {{ distance }} / rng.uniform({{ shortest }}, {{ longest }}, n)`,
  and then take `v.mean()` and `v.std()`. They settle at {{ mean | sig }} km/s and {{ sd | sig }} km/s.

  The mean is a little more than the {{ distance / ((shortest + longest) / 2) }} km/s that the mean time
  gives. The curve $1/t$ bends, so a short time raises the velocity by more than an equally long one
  lowers it.
