title: Two normal curves
source: Lecture 3, section the normal distribution
given:
  normals:
    wide: {mean: 1, sd: 1}
    narrow: {mean: 3, sd: 0.5}
  at: 2
prompt: |
  A *wide* normal distribution has mean {{ normals.wide.mean }} and standard deviation {{ normals.wide.sd }}.
  A *narrow* one has mean {{ normals.narrow.mean }} and standard deviation {{ normals.narrow.sd }}.
questions:
  plot:
    prompt: |
      Plot both densities on the same axes, each out to at least three standard deviations from its
      mean. Add a legend.
    kind: figure
    variable: normal_plot
    reference: normal_shape.curves
    x_range: [-2, 4.5]
    quantities: [x, density]
    together: true
    legend: true
    mistakes:
      - reference: normal_shape.curves_with_sd_as_variance
        hint: &variance You have used the standard deviation where the variance, $\sigma^2$, belongs.
  peak_wide:
    prompt: How high is the wide density at its peak?
    kind: number
    reference: normal_shape.peak
    given: {which: wide}
  peak_narrow:
    prompt: How high is the narrow density at its peak?
    kind: number
    reference: normal_shape.peak
    given: {which: narrow}
    mistakes:
      - {reference: normal_shape.peak_with_sd_as_variance, hint: *variance}
  at_two:
    prompt: List the two densities at $x = {{ at }}$, the wide one first.
    kind: array
    variable: densities_at_two
    reference: normal_shape.heights
    mistakes:
      - {reference: normal_shape.heights_with_sd_as_variance, hint: *variance}
solution: |
  The normal density is

  $$p(x) = \frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{(x - \mu)^2}{2\sigma^2}\right).$$

  At the mean the exponential is 1, so the peaks are {{ peak_wide | sig }} and {{ peak_narrow | sig }}.
  Both curves enclose an area of 1, so the narrower has to be the taller. At $x = {{ at }}$ they are
  {{ at_two | sig }}. The narrow one is lower there, because the point is more of its standard
  deviations away.

  ```python
  from scipy import stats

  x = np.linspace(-3, 6, 400)
  normal_plot, ax = plt.subplots()
  ax.plot(x, stats.norm.pdf(x, {{ normals.wide.mean }}, {{ normals.wide.sd }}), label="wide")
  ax.plot(x, stats.norm.pdf(x, {{ normals.narrow.mean }}, {{ normals.narrow.sd }}), label="narrow")
  ax.legend()
  ```

  {{ normal_plot.picture }}
