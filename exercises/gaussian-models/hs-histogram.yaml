title: A histogram in two dimensions
source: Lecture 1, section E.2.1
prompt: |
  For each sex in {{ body_file }}, make a two-dimensional
  histogram of `height` and `shoulder_width`. {{ the_bins }}
  Scale each histogram as a density, so that the volume under it is 1.
questions:
  men_density:
    prompt: |
      Give the men's densities as an array with one row for each bin of height and one column for each
      bin of width, both in rising order.
    kind: array
    variable: men_histogram
    reference: body_summaries.histogram
    given: {sex: men}
    mistakes: &unscaled
      - reference: body_summaries.bin_counts
        hint: These are counts. A density is a share of the people for each unit of area.
      - reference: body_summaries.bin_shares
        credit: 0.5
        hint: These add up to 1, but it is the volume that must be 1. What is the area of a bin?
  women_density:
    prompt: Give the women's densities in the same form.
    kind: array
    variable: women_histogram
    reference: body_summaries.histogram
    given: {sex: women}
    mistakes: *unscaled
  plot:
    prompt: |
      Draw the two histograms side by side, as heat maps or as bars in three dimensions, with height on the
      x axis and width on the y axis. Label both axes.
    kind: figure
    variable: histogram_plot
    points: 2
    reference: body_summaries.histogram_plot
    panels: each
    quantities: [height, shoulder width]
    x_label: true
    y_label: true
solution: |
  Count the people in each bin. Divide by the number of people of that sex, which gives a probability,
  and then by the bin's area of {{ (edges[0][1] - edges[0][0]) * (edges[1][1] - edges[1][0]) }} cm², which
  gives a density. `numpy.histogram2d` with `density=True` does all this. Its rows follow the first
  variable, whereas `pcolormesh` wants a row for each y, so transpose the result to draw it.

  The men's tallest bin reaches {{ men_density | map("max") | max | sig }} per cm² and the women's
  {{ women_density | map("max") | max | sig }}. The men's hill lies further along both axes, and both hills
  run diagonally, because taller people tend to be broader.

  ```python
  import pandas as pd

  body = pd.read_csv("body_measurements.csv")
  sexes = {"men": body[body.sex == 1], "women": body[body.sex == 0]}
  edges = {{ edges }}
  histogram_plot, panels = plt.subplots(1, 2, figsize=(10, 4))
  for ax, (sex, people) in zip(panels, sexes.items()):
      density = np.histogram2d(people.height, people.shoulder_width, edges, density=True)[0]
      histogram_plot.colorbar(ax.pcolormesh(*edges, density.T))
      ax.set(title=sex, xlabel="height (cm)", ylabel="shoulder width (cm)")
  ```

  {{ histogram_plot.picture }}
